import { patternTopic } from '../pattern-topic';

export const firstToFinish = patternTopic({
  id: 'concurrency.first-to-finish',
  finds: '`Promise.race` or `Promise.any`.',
  why: 'The others are not stopped.',
  tier: 'policy',
  keyPrefix: 'race',
  en: {
    ask: '{fn} goes on with the first to finish, through {subject}. What becomes of the others?',
    hint: 'Ask whether anything stops them.',
  },
  zh: {
    ask: '{fn} 通过 {subject} 取最先完成的那一个。其余的会怎样？',
    hint: '想想有没有东西让它们停下来。',
  },
  examples: {
    typescript: 'await Promise.race(tasks);',
  },
  patterns: {
    typescript: [
      `(call_expression function: (member_expression) @match.subject) @match
        (#any-of? @match.subject "Promise.race" "Promise.any")`,
    ],
  },
});
