import { patternTopic } from '../pattern-topic';

export const synchronizedMethod = patternTopic({
  id: 'concurrency.synchronized-method',
  finds: 'A `synchronized` method.',
  why: 'It protects state only if all other code takes the same lock.',
  tier: 'detail',
  keyPrefix: 'synchronized',
  en: {
    ask: '{fn} is `synchronized`. Which state does that protect, and does all other code that touches it take the same lock?',
    hint: 'List the fields that it reads and writes.',
  },
  zh: {
    ask: '{fn} 是 `synchronized` 的。它保护哪些状态？其他访问这些状态的代码都用同一把锁吗？',
    hint: '列出它读写的字段。',
  },
  examples: {
    java: 'class A { synchronized void add() {} }',
  },
  patterns: {
    java: [`(method_declaration (modifiers "synchronized" @match))`],
  },
});
