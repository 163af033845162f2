import { patternTopic } from '../pattern-topic';

export const unawaitedCall = patternTopic({
  id: 'concurrency.unawaited-call',
  finds: '`void` before a call.',
  why: 'Its failure has nowhere to go.',
  tier: 'policy',
  keyPrefix: 'unawaited',
  en: {
    ask: '{fn} calls {subject} and does not wait for it. Why not, and where does a failure end up?',
    hint: 'Think about what may run before it finishes.',
  },
  zh: {
    ask: '{fn} 调用 {subject} 却不等它完成。为什么不等？失败时错误会去哪里？',
    hint: '想想在它完成之前，可能先执行什么。',
  },
  examples: { typescript: 'void save();' },
  nearMisses: {
    typescript: 'void save().catch(show);',
  },
  patterns: {
    typescript: [
      String.raw`(expression_statement (unary_expression operator: "void" argument: (call_expression function: (_) @match.subject))) @match
        (#not-match? @match.subject "\\.(catch|then)$")`,
    ],
  },
});
