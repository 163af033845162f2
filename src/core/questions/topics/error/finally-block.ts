import { calleeOf, callOfStatement, stepsIn } from '../../code/calls';
import { statementsOf, withoutSemicolon } from '../../code/control-flow';
import { isName } from '../../code/expressions';
import { aroundInScope } from '../../code/function-scopes';
import { quoteCallee } from '../../evidence/quotations';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

const LONGEST_STATEMENT = 50;

export const finallyBlock: Topic = {
  id: 'error.finally-block',
  finds: 'A step in `finally`.',
  why: 'It must happen on every way out, and the reason is in later code.',
  tier: 'policy',
  keyPrefix: 'cleanup',
  en: {
    ask: 'Why does {step} in {fn} belong in `finally`? Describe what goes wrong afterwards if it is missed once.',
    hint: 'List every way to leave the `try` block.',
  },
  zh: {
    ask: '{fn} 里的 {step} 为什么要放在 `finally` 中？说说漏掉一次之后会出什么问题。',
    hint: '列出离开 `try` 块的所有方式。',
  },
  examples: {
    python: `
      try: send(item)
      finally: link.rewind()`,
  },
  find: each('finally', (file, site) => {
    const { code } = file;
    const simple = statementsOf(code, site.body).findLast((statement) => {
      const target = code.opening(statement, 'assign')?.target;
      return target
        ? !isName(code.source(target))
        : (code.opening(statement, 'call') ?? code.opening(statement, 'await'));
    });
    // A call whose result is kept only prepares the clean-up.
    const call = stepsIn(code, site.body).find((one) => !aroundInScope(code, one, 'assign'));
    const text = simple && code.inline(withoutSemicolon(code, simple));
    const isQuoted = text !== undefined && text.length <= LONGEST_STATEMENT;
    const step = isQuoted ? text : call && calleeOf(code, call);
    const called = simple && isQuoted ? callOfStatement(code, simple) : call;
    const name = called ? code.source(called.name) : '';
    if (step === undefined || NAMES.locking.is(name) || NAMES.endsProgram.is(name)) return undefined;
    return {
      site,
      body: site.body,
      identity: [step],
      slots: { step },
      routineWhen: { 'it closes what was opened': NAMES.closes.starts(name) || NAMES.deletesFile.is(name) },
      evidence: () => quoteCallee(file, call),
    };
  }),
};
