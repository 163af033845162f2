import { patternTopic } from '../pattern-topic';

export const uncheckedTypeAssertion = patternTopic({
  id: 'idiom.unchecked-type-assertion',
  finds: 'A type assertion with no `ok`.',
  why: 'It panics unless other code keeps a promise.',
  tier: 'detail',
  keyPrefix: 'type-assertion',
  en: {
    ask: '{fn} asserts, with no check, that {subject} has type {other}. What guarantees that, and what happens if it is not?',
    hint: 'Find every place that supplies the value.',
  },
  zh: {
    ask: '{fn} 不加检查就断言 {subject} 是 {other}。靠什么保证？如果不是会怎样？',
    hint: '找出所有提供这个值的地方。',
  },
  examples: { go: 'func load() { store := value.(*Store) }' },
  nearMisses: {
    go: 'func load() { store, ok := value.(*Store) }',
  },
  patterns: {
    go: [
      `[(argument_list (type_assertion_expression operand: (_) @match.subject type: (_) @match.other) @match)
        (selector_expression operand: (type_assertion_expression operand: (_) @match.subject type: (_) @match.other) @match)]`,
      `(short_var_declaration left: (expression_list . (_) .)
        right: (expression_list (type_assertion_expression operand: (_) @match.subject type: (_) @match.other))) @match`,
    ],
  },
});
