import { absentIn, briefly, callAt } from '../code/expressions';
import { isLone, restOfScope, statementsOf } from '../code/control-flow';
import { isField, isParameter } from '../code/variables';
import { isConstructor, ownIn, scopeOf } from '../code/function-scopes';
import { symbolOf } from '../code/symbol-lookup';
import { nameClues, subjectClues, type Clue } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { holderName } from './phrases';

/** What is done to a value as a whole: it is changed under its owner, put in order, or made late. */
export const values: Rule = (file, span) => [
  ...file.code.within(span, 'assign').flatMap((write) => argumentAt(file, write) ?? []),
  ...file.code.within(span, 'call').flatMap((call) => sortingAt(file, call) ?? []),
  ...file.code.touching(span, 'if').flatMap((branch) => lazyAt(file, branch) ?? []),
];

/** A change to the caller's own object, in a function that is called for its result. */
function argumentAt(file: AnalyzedFile, write: Construct<'assign'>): Finding | undefined {
  const { code } = file;
  const name = /^(\w\w+)(?:\.\w+|\[['"][^\]]+\])$/.exec(code.source(write.target))?.[1];
  const scope = name === undefined || /^(self|this|cls|kw\w*)$/.test(name) ? undefined : scopeOf(code, write);
  if (name === undefined || !scope || !('name' in scope) || !isParameter(code, name, write)) return undefined;
  // Where a signature asks for a pointer or for a mutable borrow, nobody is surprised.
  const heading = { from: scope.from, to: scope.body.from };
  if (/[*&]/.test(code.source(heading))) return undefined;
  const isByValue = code.within(heading, 'parameter').some(({ tag }) => tag === 'by-value');
  if (isByValue && !code.exactly(write.target, 'index')) return undefined;
  const isRebound = ownIn(code, scope.body, 'assign').some(({ target }) => code.source(target) === name);
  const hasResult = ownIn(code, scope.body, 'return').some(({ value }) => value && callAt(code, value));
  const step = briefly(code, write.target);
  if (isRebound || !hasResult || step === undefined) return undefined;
  const identity = [name, holderName(file, write)];
  return { topic: 'data.argument', site: write, slots: { name, step }, weight: 40, identity };
}

/** A sort by a key of the author's choosing. */
function sortingAt(file: AnalyzedFile, call: Construct<'call'>): Finding | undefined {
  const { code } = file;
  if (
    !/^(sorted|toSorted|sort(_unstable)?(_by(_key)?)?|Slice(Stable)?|SortFunc)$/.test(code.source(call.name))
  ) {
    return undefined;
  }
  const isFunction = !call.receiver || /^(sort|slices|Collections|Arrays)$/.test(code.source(call.receiver));
  const [items, order] = isFunction ? call.arguments : [call.receiver, ...call.arguments];
  const subject = items && briefly(code, items);
  if (subject === undefined || !order || /sort/i.test(holderName(file, call))) return undefined;
  const clues = (): Clue[] => subjectClues(file, subject, call);
  return { topic: 'data.sorted', site: call, slots: { subject }, weight: 35, identity: [subject], clues };
}

/** It costs nothing to make, and cannot go out of date. */
const EMPTY_VALUE =
  /^([\w.[\]]*\{\}|\[\]|(make|new)\(.*\)|(dict|list|set|new \w*(Map|Set|List)(<.*>)?)\(\))$/;

/** `if self.x is None: self.x = make()` */
function lazyAt(file: AnalyzedFile, branch: Construct<'if'>): Finding | undefined {
  const { code } = file;
  const absent = absentIn(code, branch.condition);
  const subject = absent && code.inline(absent);
  if (subject === undefined || !isLone(code, branch) || !isField(file, subject, branch)) return undefined;
  const isFilled = statementsOf(code, branch.then).some((statement) => {
    const write = code.opening(statement, 'assign');
    return (
      write?.value &&
      code.inline(write.target) === subject &&
      callAt(code, write.value) &&
      !EMPTY_VALUE.test(code.inline(write.value))
    );
  });
  const symbol = symbolOf(file, branch);
  // A default that is filled in for later is not needed here, and so is not lazy.
  const isNeeded = (['return', 'call'] as const).some((role) =>
    ownIn(code, restOfScope(code, branch), role).some((step) =>
      code
        .source(step)
        .replace(/^return /, '')
        .startsWith(subject),
    ),
  );
  if (!isFilled || !isNeeded || (symbol && isConstructor(symbol))) return undefined;
  return {
    topic: 'idiom.lazy',
    site: branch,
    body: branch.then,
    slots: { subject },
    weight: 44,
    identity: [subject],
    clues: () => nameClues(file, subject, branch),
  };
}
