import { patternTopic } from '../pattern-topic';

export const volatileField = patternTopic({
  id: 'concurrency.volatile-field',
  finds: 'A `volatile` field.',
  why: 'It makes single reads and writes safe, and no pair of them.',
  tier: 'policy',
  keyPrefix: 'volatile',
  en: {
    ask: 'In {fn}, {subject} is `volatile`. Which threads share it, and why is that enough without a lock?',
    hint: 'Look for a read and a write of it that must go together.',
  },
  zh: {
    ask: '在 {fn} 里，{subject} 是 `volatile` 的。哪些线程共享它？为什么不加锁也够用？',
    hint: '找找有没有必须连在一起完成的读和写。',
  },
  examples: {
    java: 'class A { volatile int count; }',
  },
  patterns: {
    java: [
      `(field_declaration (modifiers "volatile") declarator: (variable_declarator name: (_) @match.subject)) @match`,
    ],
  },
});
