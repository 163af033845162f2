import { isLogging } from '../../code/calls';
import { conditionText, testsPresence } from '../../code/conditions';
import { exitOf, isLone, restOfScope, statementsOf } from '../../code/control-flow';
import { briefly, isPath, literalKind } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import type { Span } from '../../code/syntax-facts';
import { isWritten, mentions } from '../../code/variables';
import { quoteLaterUses } from '../../evidence/quotations';
import { whenPhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const correctedValue: Topic = {
  id: 'guard.corrected-value',
  finds: 'An `if` that puts a value right before work is done on it.',
  why: 'The correction names an input that the rest could not take.',
  tier: 'detail',
  isPlainWhenShort: true,
  keyPrefix: 'correction',
  en: {
    ask: 'When {when}, {fn} runs {step}. Take such a case and leave that step out: where does it first make a difference, and what comes out?',
    hint: 'Follow the value through the lines below, as it was before the change.',
  },
  zh: {
    ask: '当 {when} 时，{fn} 会先执行 {step}。举一个这样的例子，再省掉这一步：最早在哪里出现差别？最后结果如何？',
    hint: '带着修改之前的值，走一遍下面的代码。',
  },
  examples: {
    python: `
      def pick(rows, at):
          if at < 0: at += len(rows)
          return load(at)`,
  },
  find: each('if', (file, branch) => {
    const { code } = file;
    const { condition } = branch;
    const [first, , third] = statementsOf(code, branch.then);
    const write = first && !third && !branch.tag && !branch.setup ? code.opening(first, 'assign') : undefined;
    if (!write?.value || !isLone(code, branch) || exitOf(code, branch.then)) return undefined;
    const [name, step] = [code.source(write.target), briefly(code, write)];
    if (!isPath(name) || step === undefined || !briefly(code, condition) || !mentions(code, condition, name))
      return undefined;
    const value = code.inline(write.value);
    const kind = literalKind(code, write.value);
    // A default, a stand-in, a running maximum, padding, a wrapping list and a wait each explain themselves.
    const isPlain =
      testsPresence(code, condition) ||
      code
        .within(condition, 'compare')
        .some(({ tag, left }) => tag === 'equal' || (!kind && code.inline(left) === value)) ||
      (write.tag === 'update' && kind === 'string') ||
      (code.exactly(write.value, 'collection') ?? code.exactly(write.value, 'await')) !== undefined;
    if (isPlain || !isWorkedOn(code, name, branch)) return undefined;
    return {
      site: branch,
      body: branch.then,
      identity: [conditionText(code, branch), name],
      slots: { when: whenPhrase(code, branch), step },
      evidence: () => quoteLaterUses(file, name, branch),
    };
  }),
};

/** Whether the function goes on to compute with the value, and does not just hand it back, keep it or show it. */
function isWorkedOn(code: ParsedCode, name: string, after: Span): boolean {
  const scope = scopeOf(code, after);
  if (!scope) return false;
  return mentions(code, restOfScope(code, after), name, (use) => {
    const calls = code.allAround(use, 'call').filter(({ from }) => from > scope.body.from);
    const isShown = calls.some((call) => isLogging(code, call) || NAMES.extends.is(code.source(call.name)));
    const isOperand =
      calls.length > 0 || (code.around(use, 'compare') ?? code.around(use, 'index')) !== undefined;
    return isOperand && !isShown && !code.around(use, 'raise') && !isWritten(code, use);
  });
}
