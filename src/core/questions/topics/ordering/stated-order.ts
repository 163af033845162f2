import type { Edits } from '../../changes/edits';
import { swapped } from '../../changes/statements';
import type { AnalyzedFile } from '../../code/analyzed-file';
import { statementUnder } from '../../code/comments';
import { statementAt } from '../../code/control-flow';
import type { Span } from '../../code/syntax-facts';
import { sharedStems, wordsOf } from '../../code/words';
import { PROSE } from '../lexicon';
import { claimOf, eachSentence, isAction, statesOrder, UNFINISHED } from '../shared/comment-sentences';
import type { Topic } from '../topic';

export const statedOrder: Topic = {
  id: 'ordering.stated-order',
  finds: 'A comment that fixes the order of two steps.',
  why: 'The author has met the failure that the other order brings.',
  tier: 'stated',
  keyPrefix: 'comment',
  en: {
    ask: 'A remark in {fn} fixes an order: “{claim}”. What would go wrong the other way round?',
    hint: 'Ask what the later step reads or changes that the earlier one touches.',
  },
  zh: {
    ask: '{fn} 里的说明规定了先后顺序：“{claim}”。反过来会出什么问题？',
    hint: '想想后一步读取或修改了哪些前一步也涉及的东西。',
  },
  examples: {
    python: `
      # Close the file before renaming it.
      file.close()
      rename(path)`,
  },
  find: eachSentence(statesOrder, (file, { sentence, comment, documented }) => {
    const claim = claimOf(sentence);
    if (claim === undefined || !statesOrder(claim) || UNFINISHED.test(sentence.text)) return undefined;
    if (PROSE.adviceToCaller.isIn(claim) || PROSE.caller.starts(claim)) return undefined;
    const isRule = PROSE.obligation.isIn(claim);
    const isStressed = isRule || sentence.givesReason || /\b[A-Z]{5,}\b/.test(claim);
    const isDoc = documented !== undefined || comment.form === 'docstring';
    if ((isDoc && !isStressed) || !(isAction(claim) || (isRule && comment.form !== 'trailing comment')))
      return undefined;
    return {
      slots: { claim: { prose: claim } },
      obviousWhen: { 'the order is not stressed': !isStressed, 'it is documentation': isDoc },
      change: () => otherWayRound(file, statementUnder(file, comment), claim),
    };
  }),
};

/** Swaps the step with its neighbour, if the words after "before" or "after" name that neighbour and no step beyond it as well. */
function otherWayRound(file: AnalyzedFile, step: Span | undefined, claim: string): Edits | undefined {
  const { code } = file;
  const rest = claim.slice(PROSE.beforeOrAfter.offsetIn(claim) ?? claim.length);
  const { before = [], after = [] } = (step && statementAt(code, step)) ?? {};
  const isFirst = wordsOf(rest)[0] === 'before';
  const [other, ...beyond] = isFirst ? after : before.toReversed();
  const fit = (statement: Span): number => sharedStems(rest, code.source(statement));
  if (!step || !other || fit(other) <= Math.max(0, ...beyond.map(fit))) return undefined;
  return isFirst ? swapped(file, step, other) : swapped(file, other, step);
}
