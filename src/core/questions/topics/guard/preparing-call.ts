import { definitionOf, targetOf } from '../../code/call-graph';
import { callOfStatement, isLogging } from '../../code/calls';
import { bodyOf, headOf } from '../../code/control-flow';
import { briefly } from '../../code/expressions';
import { setsUp } from '../../code/function-roles';
import { ownIn } from '../../code/function-scopes';
import { symbolOf } from '../../code/symbol-lookup';
import { isField, usesOf } from '../../code/variables';
import { quoteDefinition, quoteEach } from '../../evidence/quotations';
import { each, type Topic } from '../topic';

export const preparingCall: Topic = {
  id: 'guard.preparing-call',
  finds:
    "A call with no arguments and no result, ahead of a function's work, to a function that checks something.",
  why: 'Nothing at the call shows what it is for.',
  tier: 'detail',
  keyPrefix: 'preparation',
  en: {
    ask: 'Suppose that {fn} left out its call of {step}. In which situation would that show, and how?',
    hint: 'Read what the call refuses, then follow that case through the lines after it.',
  },
  zh: {
    ask: '假如 {fn} 不调用 {step}，在什么情形下会暴露出来？会表现成什么样？',
    hint: '先看这个调用会拒绝什么，再带着那种情况走一遍后面的代码。',
  },
  examples: {
    python: `
      class File:
          def read(self):
              self.check()
              return self.data
          def check(self):
              if self.closed: raise Closed()`,
  },
  find: each('function', (file, fn) => {
    const { code } = file;
    const symbol = symbolOf(file, fn);
    const [call, another] = bodyOf(code, fn)
      .slice(0, -1)
      .flatMap((statement) => callOfStatement(code, statement) ?? [])
      .filter((one) => one.arguments.length === 0 && !code.around(one, 'assign') && !isLogging(code, one));
    // A run of such calls is the work itself.
    if (!symbol || setsUp(symbol) || !call || another) return undefined;
    const [target, step] = [targetOf(file, call), briefly(code, call)];
    const callee = target && definitionOf(file, target);
    if (!callee || step === undefined || usesOf(code, code.source(call), fn.body).length !== 1)
      return undefined;
    const checks = ownIn(code, callee.body, 'if');
    const writes = ownIn(code, callee.body, 'assign').filter((write) =>
      isField(file, code.source(write.target), write),
    );
    if (checks.length === 0 || writes.length + ownIn(code, callee.body, 'raise').length === 0)
      return undefined;
    return {
      site: call,
      identity: [target.qualifiedName],
      slots: { step },
      obviousWhen: { 'it only brings a field up to date': writes.length > 0 },
      evidence: () => [
        ...quoteDefinition(file, target).filter(({ form }) => form === 'prose'),
        ...quoteEach(file, 'calleeCheck', checks.map(headOf)),
        ...quoteEach(file, 'set', writes),
      ],
    };
  }),
};
