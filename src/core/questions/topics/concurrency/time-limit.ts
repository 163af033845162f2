import { patternTopic } from '../pattern-topic';

export const timeLimit = patternTopic({
  id: 'concurrency.time-limit',
  finds: '`asyncio.wait_for`.',
  why: 'Running out of time cancels the work wherever it is.',
  tier: 'policy',
  keyPrefix: 'timeout',
  en: {
    ask: '{fn} puts a time limit on {subject}. What state is that work left in when time runs out?',
    hint: 'Follow the timeout error to whoever catches it.',
  },
  zh: {
    ask: '{fn} 给 {subject} 设了时限。超时的时候，那项工作停在什么状态？',
    hint: '跟着超时错误，看它被谁捕获。',
  },
  examples: {
    python: 'await asyncio.wait_for(reply(), 3)',
  },
  patterns: {
    python: [
      `(call function: (attribute) @_name
        arguments: (argument_list . [(call function: (_) @match.subject) (identifier) @match.subject])) @match
        (#eq? @_name "asyncio.wait_for")`,
    ],
  },
});
