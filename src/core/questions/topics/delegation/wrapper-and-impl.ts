import { callersOf, holderOf, targetOf } from '../../code/call-graph';
import { bodyOf, chainOf } from '../../code/control-flow';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import { encloses } from '../../code/spans';
import { symbolOf } from '../../code/symbol-lookup';
import { wordsOf } from '../../code/words';
import { quoteCallers, quoteDefinition, quoteEach } from '../../evidence/quotations';
import { functionName } from '../../wording/function-names';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const wrapperAndImpl: Topic = {
  id: 'delegation.wrapper-and-impl',
  finds: 'A function that leaves its work to one of the same name with `impl`, `inner` or an underscore.',
  why: 'The layer between them adds something, and some callers may skip it.',
  tier: 'policy',
  isPlainWhenShort: true,
  keyPrefix: 'inner-version',
  en: {
    ask: '{fn} leaves the real work to {inner}. Suppose that a caller went to {inner} directly: in which situation would that go wrong, and how?',
    hint: 'Read only what {fn} does around the call.',
  },
  zh: {
    ask: '{fn} 把实际工作交给 {inner}。假如调用方直接调用 {inner}，在什么情形下会出问题？会表现成什么样？',
    hint: '只看 {fn} 在这次调用前后做了什么。',
  },
  examples: {
    python: `
      def send(item):
          check(item)
          _send_impl(item)
      def _send_impl(item): pass`,
  },
  find: each('function', (file, fn) => {
    const { code } = file;
    const symbol = symbolOf(file, fn);
    if (symbol?.kind !== 'function') return undefined;
    const stem = wordsOf(symbol.name).join();
    for (const call of code.within(fn.body, 'call')) {
      const target = targetOf(file, call);
      if (!target || target.name.length <= symbol.name.length || holderOf(target) !== holderOf(symbol))
        continue;
      const marks = wordsOf(target.name).filter((word) => NAMES.innerVersion.is(word));
      if (
        wordsOf(target.name)
          .filter((word) => !marks.includes(word))
          .join() !== stem
      )
        continue;
      // As one of two ways, it is a helper and not the real work.
      const branch = aroundInScope(code, call, 'if');
      if (branch && chainOf(code, branch).otherwise) continue;
      return {
        site: call,
        // A file that pairs several functions with the same word has one reason for all of them.
        identity: marks.length > 0 ? marks : [symbol.qualifiedName],
        slots: { fn: functionName(file, symbol), inner: target.name },
        obviousWhen: {
          'what the wrapper adds can be read off it':
            ownIn(code, fn.body, 'if').length === 0 || bodyOf(code, fn).length <= 3,
        },
        evidence: () => [
          ...quoteDefinition(file, target),
          ...quoteEach(
            file,
            'directCall',
            callersOf(file, target).filter((other) => !encloses(fn, other)),
          ),
          ...quoteCallers(file, symbol),
        ],
      };
    }
    return undefined;
  }),
};
