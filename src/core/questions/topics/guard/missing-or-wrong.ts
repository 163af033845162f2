import { absentIn, comparisonAt, operandsOf } from '../../code/conditions';
import { exitOf, headOf } from '../../code/control-flow';
import { isCapitalised, isPath, literalKind } from '../../code/expressions';
import { each, type Topic } from '../topic';

export const missingOrWrong: Topic = {
  id: 'guard.missing-or-wrong',
  finds:
    'One way out for a thing that is missing, and for one that is there but is not the one that was meant.',
  why: 'Treating the two alike is often deliberate, so that a caller learns nothing.',
  tier: 'detail',
  keyPrefix: 'conflated',
  en: {
    ask: '{fn} responds the same way when {subject} is missing as when {operand} holds. How does the second case arise, and should a caller be able to tell the two apart?',
    hint: 'Think about what a different answer would give away, and to whom.',
  },
  zh: {
    ask: '无论是 {subject} 不存在，还是 {operand} 成立，{fn} 的反应都一样。后一种情况是怎么出现的？应该让调用方分得清这两种情况吗？',
    hint: '想想不同的答复会向谁透露什么。',
  },
  examples: { python: 'if row is None or row.owner != user: raise NotFound()' },
  find: each('if', ({ code }, branch) => {
    const [first, second] = operandsOf(code, branch.condition, 'or');
    const absent = first && second && exitOf(code, branch.then) ? absentIn(code, first) : undefined;
    const compare = second && comparisonAt(code, second, 'unequal');
    if (!absent || !compare) return undefined;
    const [subject, operand, expected] = [
      code.inline(absent),
      code.inline(compare),
      code.source(compare.right),
    ];
    const isVariable = isPath(expected) && !isCapitalised(expected) && !literalKind(code, compare.right);
    if (!operand.startsWith(`${subject}.`) || !isVariable) return undefined;
    return {
      site: headOf(branch),
      body: branch.then,
      identity: [subject, operand],
      slots: { subject, operand },
    };
  }),
};
