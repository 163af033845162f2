import { callersOf } from '../../code/call-graph';
import { exitOf, headOf, type Branch } from '../../code/control-flow';
import { ownIn } from '../../code/function-scopes';
import { encloses } from '../../code/spans';
import { symbolOf } from '../../code/symbol-lookup';
import { assignsTo } from '../../code/variables';
import { quoteEach } from '../../evidence/quotations';
import { functionName } from '../../wording/function-names';
import { each, type Topic } from '../topic';

export const recursion: Topic = {
  id: 'loop.recursion',
  finds: 'A function that calls itself.',
  why: 'It is a loop whose end and depth are not written down.',
  tier: 'minor',
  subject: 'recursion',
  en: {
    ask: '{fn} is recursive. What does each call rely on the inner one to have done, and could any input take it too deep?',
    hint: 'Find the paths that return without another call.',
  },
  zh: {
    ask: '{fn} 是递归的。每一层依赖里面那一层完成什么？有没有输入会让它递归得太深？',
    hint: '找出不再递归就直接返回的路径。',
  },
  examples: {
    python: `
      def depth(node):
          if not node: return 0
          return 1 + depth(node.next)`,
  },
  find: each('function', (file, fn) => {
    const { code } = file;
    const symbol = symbolOf(file, fn);
    const calls = symbol ? callersOf(file, symbol).filter((call) => encloses(fn.body, call)) : [];
    const [call] = calls;
    if (!symbol || !call || assignsTo(code, fn.body, symbol.name)) return undefined;
    const isBaseCase = (check: Branch): boolean =>
      !calls.some((own) => encloses(check.then, own)) &&
      (exitOf(code, check.then) !== undefined || encloses(check, call));
    return {
      site: call,
      identity: [symbol.name],
      slots: { fn: functionName(file, symbol) },
      evidence: () => quoteEach(file, 'exit', ownIn(code, fn.body, 'if').filter(isBaseCase).map(headOf)),
    };
  }),
};
