import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const objectPool = patternTopic({
  id: 'idiom.object-pool',
  finds: 'An object that is put back in a pool.',
  why: 'Its next user sees whatever was left in it.',
  tier: 'policy',
  keyPrefix: 'pool',
  en: {
    ask: '{fn} puts an object back in {subject}. What ensures that nobody still uses it, and that its next user sees nothing old?',
    hint: 'Find where objects are taken out, and where they are reset.',
  },
  zh: {
    ask: '{fn} 把对象放回 {subject}。靠什么保证没有人还在用它，下一个使用者也不会看到旧数据？',
    hint: '找找对象在哪里取出、在哪里重置。',
  },
  examples: { go: 'func finish() { bufferPool.Put(buffer) }' },
  nearMisses: { go: 'func finish() { spool.Put(buffer) }' },
  patterns: {
    go: [
      `(call_expression function:
        (selector_expression operand: (_) @match.subject field: (_) @_name)) @match (#eq? @_name "Put")`,
    ],
  },
  refine: (_, { subject }) => (NAMES.pool.ends(subject) ? {} : undefined),
});
