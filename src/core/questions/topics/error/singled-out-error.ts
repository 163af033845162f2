import { patternTopic } from '../pattern-topic';

export const singledOutError = patternTopic({
  id: 'error.singled-out-error',
  finds: '`errors.Is` or `errors.As`.',
  why: 'One error is part of a contract with the code that returns it.',
  tier: 'detail',
  keyPrefix: 'singled-out-error',
  en: {
    ask: '{fn} singles out {subject} from other errors. What does that one mean here, and why is it treated differently?',
    filled:
      '{fn} fills {subject} with `errors.As`. Which errors does that find that a plain type assertion would miss, and why must they be told apart here?',
    hint: 'Find what returns {subject}, and when.',
  },
  zh: {
    ask: '{fn} 把 {subject} 和其他错误区别对待。它在这里代表什么？为什么要区别对待？',
    filled:
      '{fn} 用 `errors.As` 取得 {subject}。哪些错误它能找到，而直接做类型断言会漏掉？这里为什么要把它们区分出来？',
    hint: '找找谁会在什么时候返回 {subject}。',
  },
  examples: { go: 'func ended() bool { return errors.Is(err, io.EOF) || errors.As(err, &timeout) }' },
  patterns: {
    go: [
      `(call_expression function: (_) @match.other
        arguments: (argument_list (_) . [(identifier) (selector_expression)] @match.subject)) @match
        (#eq? @match.other "errors.Is")`,
      `(call_expression function: (_) @match.other
        arguments: (argument_list (_) . (unary_expression operand: (_) @match.subject))) @match
        (#eq? @match.other "errors.As")`,
    ],
  },
  refine: (_, { subject, other }) =>
    other === 'errors.As'
      ? { identity: [subject], variant: 'filled' }
      : { identity: [subject], obviousWhen: { "the error's name has told": true } },
});
