import { assuming } from '../../changes/branches';
import { patternTopic } from '../pattern-topic';

export const singledOutError = patternTopic({
  id: 'error.singled-out-error',
  finds: '`errors.Is` or `errors.As`.',
  why: 'One error is part of a contract with the code that returns it.',
  tier: 'detail',
  keyPrefix: 'singled-out-error',
  en: {
    ask: '{fn} singles out {subject} from other errors. Suppose that test never held: in which real situation is it returned, and what would come of that then?',
    filled:
      '{fn} fills {subject} with `errors.As`. Suppose that it never found one: which real failure would be treated differently, and with what result?',
    hint: 'Find what returns {subject}, and when.',
  },
  zh: {
    ask: '{fn} 把 {subject} 和其他错误区别对待。假如这个判断从不成立：实际中什么情形会返回它？那时会有什么后果？',
    filled: '{fn} 用 `errors.As` 取得 {subject}。假如从来找不到：哪种实际的失败，处理方式会变？结果如何？',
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
    other === 'errors.As' ? { identity: [subject], variant: 'filled' } : { identity: [subject] },
  change: (file, { site }) => assuming(file, site, false),
});
