import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const runOnce = patternTopic({
  id: 'concurrency.run-once',
  finds: '`sync.Once`.',
  why: 'The work is both lazy and unsafe to repeat.',
  tier: 'policy',
  keyPrefix: 'once',
  en: {
    ask: '{fn} runs something through {subject}. What would go wrong if it ran twice, and why not run it at start-up?',
    hint: 'Think of two callers arriving together.',
  },
  zh: {
    ask: '{fn} 通过 {subject} 执行一段代码。执行两次会出什么问题？为什么不在启动时就执行？',
    hint: '设想两个调用方同时到达。',
  },
  examples: { go: 'func start() { initOnce.Do(load) }' },
  nearMisses: { go: 'func send() { client.Do(request) }' },
  patterns: {
    go: [
      `(call_expression function:
        (selector_expression operand: (_) @match.subject field: (_) @_name)) @match (#eq? @_name "Do")`,
    ],
  },
  refine: (_, { subject }) => (NAMES.once.isIn(subject) ? {} : undefined),
});
