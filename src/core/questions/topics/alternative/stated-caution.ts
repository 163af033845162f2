import { statementUnder } from '../../code/comments';
import { exitOf } from '../../code/control-flow';
import { countWords, givesReason } from '../../code/sentences';
import { symbolOf } from '../../code/symbol-lookup';
import { PROSE } from '../lexicon';
import { eachSentence, isOffTopic, standaloneText } from '../shared/comment-sentences';
import type { Topic } from '../topic';

const FEWEST_WORDS = 6;

export const statedCaution: Topic = {
  id: 'alternative.stated-caution',
  finds: 'A comment in a function that states a danger or a rule, with no reason.',
  why: 'The reason is left for the reader to find.',
  tier: 'minor',
  keyPrefix: 'comment',
  en: {
    ask: 'A comment in {fn} says: “{claim}”. What lies behind that, and what would happen in a concrete case if the code ignored it?',
    hint: 'Go beyond the comment: name an input, and what someone would then see.',
  },
  zh: {
    ask: '{fn} 里的注释写道：“{claim}”。这背后的原因是什么？如果代码不理会这一点，具体会发生什么？',
    hint: '不要只复述注释：给出一个具体输入，以及随之能看到的现象。',
  },
  examples: {
    python: `
      def notify(item):
          # The owner of this item may have left already.
          send(item.owner)`,
  },
  find: eachSentence(
    (text) =>
      (PROSE.caution.isIn(text) || PROSE.prohibition.starts(text)) &&
      !PROSE.mildCaution.isIn(text) &&
      !givesReason(text),
    (file, remark) => {
      const { code } = file;
      const { comment, documented } = remark;
      const claim =
        documented || symbolOf(file, comment)?.kind !== 'function' ? undefined : standaloneText(remark);
      if (claim === undefined || countWords(claim) < FEWEST_WORDS || PROSE.opensWithCondition.starts(claim))
        return undefined;
      // "The name must not be empty", above the check that fails if it is.
      const statement = statementUnder(file, comment);
      const restatesCheck =
        statement && exitOf(code, code.opening(statement, 'if')?.then ?? statement)?.way === 'raise';
      return restatesCheck || isOffTopic(remark) ? undefined : { slots: { claim: { prose: claim } } };
    },
  ),
};
