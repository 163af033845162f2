import { lastName } from '../../code/expressions';
import { NAMES } from '../lexicon';
import { patternTopic } from '../pattern-topic';

export const ignoredResult = patternTopic({
  id: 'error.ignored-result',
  finds: 'A result that is assigned to `_`.',
  why: 'It is mostly an error, which the author chose not to look at.',
  tier: 'minor',
  keyPrefix: 'blank',
  en: {
    ask: '{fn} discards a result of {subject} with `_`. What could that result have told it, and is it safe not to look?',
    hint: 'Look up what {subject} returns.',
  },
  zh: {
    ask: '{fn} 用 `_` 丢弃了 {subject} 的一个返回值。这个值本可以说明什么？不看它安全吗？',
    hint: '查一下 {subject} 返回什么。',
  },
  examples: { go: 'func stop() { _ = file.Close() }', rust: 'fn stop() { let _ = file.flush(); }' },
  nearMisses: { go: 'func find() { value, _ := cache.Get(key) }' },
  patterns: {
    go: [
      `[(assignment_statement left: (expression_list (identifier) @_blank .)
        right: (expression_list . (call_expression function: (_) @match.subject) .))
        (short_var_declaration left: (expression_list (identifier) @_blank .)
        right: (expression_list . (call_expression function: (_) @match.subject) .))] @match
        (#eq? @_blank "_")`,
    ],
    rust: [`(let_declaration pattern: "_" value: (call_expression function: (_) @match.subject)) @match`],
  },
  refine: (_, { subject }) => (NAMES.looksUp.starts(lastName(subject)) ? undefined : {}),
});
