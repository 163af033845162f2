import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const sentinel = patternTopic({
  id: 'idiom.sentinel',
  finds: 'A bare object that serves as a marker.',
  why: 'It shows that null is a legitimate value there.',
  tier: 'detail',
  keyPrefix: 'sentinel',
  en: {
    ask: '{fn} makes {subject} a bare object. What does it stand for, and why would a null or ordinary value not do?',
    hint: 'Find what it is compared with, and which values can legitimately appear there.',
  },
  zh: {
    ask: '{fn} 把 {subject} 定义成一个空对象。它代表什么？为什么不能用空值或普通的值？',
    hint: '找找它和什么比较，那里又可能合法地出现哪些值。',
  },
  examples: { python: 'MISSING = object()', java: 'class A { Object stop = new Object(); }' },
  nearMisses: { java: 'class A { Object lock = new Object(); }' },
  patterns: {
    python: [`(assignment left: (_) @match.subject right: (call) @_value) @match (#eq? @_value "object()")`],
    java: [
      `(variable_declarator name: (_) @match.subject value: (object_creation_expression) @_value) @match
        (#eq? @_value "new Object()")`,
    ],
  },
  refine: (_, { subject }) => (NAMES.lock.isIn(subject) ? undefined : {}),
});
