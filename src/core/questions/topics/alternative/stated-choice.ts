import { PROSE } from '../lexicon';
import { claimOf, eachSentence, isAction, isOffTopic } from '../shared/comment-sentences';
import type { Topic } from '../topic';

export const statedChoice: Topic = {
  id: 'alternative.stated-choice',
  finds: 'A comment that chooses one way over another.',
  why: 'The rejected way looks fine until the right input is found.',
  tier: 'stated',
  isPlainWhenShort: true,
  keyPrefix: 'comment',
  en: {
    ask: 'The author of {fn} made a choice: “{claim}”. What would go wrong with the other way?',
    hint: 'Imagine the rejected version in full, and run an awkward input through it.',
  },
  zh: {
    ask: '{fn} 的作者做了一个取舍：“{claim}”。换成另一种做法会出什么问题？',
    hint: '完整地设想被放弃的那种写法，再用一个刁钻的输入走一遍。',
  },
  examples: { python: '# Use a list instead of a set.' },
  find: eachSentence(
    (text) => PROSE.choice.isIn(text),
    (_, remark) => {
      const claim = claimOf(remark.sentence);
      if (
        claim === undefined ||
        !PROSE.choice.isIn(claim) ||
        isOffTopic(remark) ||
        PROSE.cost.isIn(remark.sentence.text)
      )
        return undefined;
      const isDecision = isAction(claim) && !remark.documented;
      if (!isDecision && !PROSE.author.isIn(claim)) return undefined;
      return {
        slots: { claim: { prose: claim } },
        obviousWhen: { 'it describes, and does not decide': !isDecision },
      };
    },
  ),
};
