import { patternTopic } from '../pattern-topic';

export const exactType = patternTopic({
  id: 'idiom.exact-type',
  finds: '`type(x) is T`.',
  why: 'Unlike `isinstance`, it leaves subclasses out.',
  tier: 'detail',
  keyPrefix: 'exact-type',
  en: {
    ask: '{fn} compares the exact type of {subject} with {other}. What happens to a subclass, and is that wanted?',
    hint: 'Compare with what `isinstance` would say.',
  },
  zh: {
    ask: '{fn} 拿 {subject} 的确切类型和 {other} 比较。子类会怎样？这是想要的效果吗？',
    hint: '对比一下 `isinstance` 会给出什么结果。',
  },
  examples: {
    python: 'is_plain = type(rows) is list',
  },
  patterns: {
    python: [
      `(comparison_operator . (call function: (identifier) @_name
        arguments: (argument_list (_) @match.subject)) . (identifier) @match.other) @match
        (#eq? @_name "type") (#not-eq? @match.subject "None")`,
    ],
  },
});
