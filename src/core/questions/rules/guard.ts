import { absentIn, callAt, calleeOf, isPath, literalKind, subjectOf } from '../code/expressions';
import { chainOf, exitOf, headOf, isLone, placeOf, restOfScope, statementsOf, type Exit } from '../code/flow';
import { isField, isParameter, usesOf, writesOf } from '../code/names';
import { aroundInScope, ownIn, scopeOf } from '../code/scope';
import { calleeClue, catcherClues, codeClues, messageClue, nameClues, type Clue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule } from '../finding';
import { isDispatchArm } from './dispatch';
import { conditionText, raisePhrase, returnPhrase, whenPhrase } from './phrases';

/** A body with more statements is a path of its own, and not a way out. */
const LONGEST_GUARD = 4;

/** Checks that keep something out: an `if` that leaves, an assertion, a filter. */
export const guards: Rule = (file, span) => [
  ...file.code
    .touching(span, 'if')
    .flatMap((branch) => guardAt(file, branch) ?? requirementAt(file, branch) ?? []),
  ...file.code.touching(span, 'assert').flatMap((assert) => assertionAt(file, assert) ?? []),
  ...file.code.touching(span, 'filter').flatMap((filter) => filterAt(file, filter) ?? []),
];

function guardAt(file: AnalyzedFile, branch: Construct<'if'>): Finding | undefined {
  const { code } = file;
  const exit = exitOf(code, branch.then);
  const condition = conditionText(code, branch);
  if (!exit || branch.tag === 'value' || statementsOf(code, branch.then).length > LONGEST_GUARD)
    return undefined;
  // `!ok` says nothing without the line that set it.
  if (/^(!|not )?(\w{1,2}|err|found|exists)$/.test(condition) || isDispatchArm(code, branch))
    return undefined;

  const subject = code.inline(subjectOf(code, branch.condition));
  const shared = {
    site: { from: branch.from, to: branch.then.to },
    body: branch.then,
    identity: [condition, exit.way],
    clues: () => [
      ...messageClue(file, branch.then),
      ...(exit.way === 'raise' ? catcherClues(file, exit) : []),
      ...subjectClues(file, subject, branch),
    ],
  };
  const when = whenPhrase(code, branch);
  const onState = isField(file, subject, branch) ? 5 : 0;

  if (exit.way === 'raise') {
    // Inside a handler, the question is which errors go on.
    if (aroundInScope(code, branch, 'catch')) return undefined;
    const negated = code.exactly(branch.condition, 'not')?.operand;
    const checksType = negated !== undefined && code.exactly(negated, 'typetest') !== undefined;
    const slots = { when, fails: raisePhrase(code, exit) };
    const absent = absentIn(code, branch.condition);
    // An argument that is absent or of the wrong type is refused for the obvious reason.
    const isRoutine =
      isParameter(code, subject, branch) &&
      (checksType || (absent !== undefined && code.inline(absent) === subject));
    return {
      ...shared,
      topic: 'error.reject',
      slots,
      weight: isRoutine ? 24 : 44 + onState,
    };
  }

  const after = placeOf(code, branch)?.after ?? [];
  if (!isLone(code, branch) || after.length === 0) return undefined;
  if (exit.way !== 'return') {
    const loop = aroundInScope(code, branch, 'loop');
    if (!loop || (exit.way === 'break' && (loop.tag === 'forever' || aroundInScope(code, branch, 'case'))))
      return undefined;
    const isBare = statementsOf(code, branch.then).length === 1;
    if (exit.way === 'continue' && !isBare)
      return { ...shared, topic: 'guard.divert', slots: { when }, weight: 38 };
    return {
      ...shared,
      topic: exit.way === 'break' ? 'guard.stop' : 'guard.skip',
      slots: { when },
      weight: 44,
    };
  }
  return earlyReturn(file, branch, exit, after, { ...shared, slots: { when }, weight: onState });
}

function earlyReturn(
  file: AnalyzedFile,
  branch: Construct<'if'>,
  exit: Extract<Exit, { way: 'return' }>,
  after: readonly Span[],
  base: Omit<Finding, 'topic'>,
): Finding | undefined {
  const { code } = file;
  const rest = { from: branch.to, to: after.at(-1)?.to ?? branch.to };
  // With only a plain value left to return, the `if` is the function's answer and guards nothing.
  if (
    after.length === 1 &&
    ownIn(code, rest, 'call').length === 0 &&
    ownIn(code, rest, 'assign').length === 0
  )
    return undefined;
  const onlyExit = after.length === 1 && after[0] ? exitOf(code, after[0])?.way : undefined;
  if (onlyExit === 'raise') return undefined;

  const value = exit.value && code.inline(exit.value);
  const isPlain =
    value === undefined ||
    (literalKind(code, exit.value) !== undefined && !value.includes('{')) ||
    /^(\[\]|\{\}|\(\)|Ok\(\w*(\(\))?\)|nil, nil)$/.test(value);
  if (/^(this|self) (===?|is) \w+$/.test(code.inline(branch.condition))) return undefined;
  const isShortcut = /(cache|memo)\w*\.(has|contains)| in \S*(cache|memo)/i.test(
    code.source(branch.condition),
  );
  if (!isPlain || isShortcut || statementsOf(code, branch.then).length > 2) {
    const isWork = ownIn(code, rest, 'call').length >= 2;
    return isWork ? { ...base, topic: 'guard.special', weight: base.weight + 38 } : undefined;
  }
  const slots = { ...base.slots, leaves: returnPhrase(code, exit) };
  const absent = absentIn(code, branch.condition);
  const origin = absent && originOf(file, absent, branch);
  if (origin) {
    const clues = (): Clue[] => [...calleeClue(file, origin), ...(base.clues?.() ?? [])];
    return {
      ...base,
      topic: 'guard.absent',
      slots: { ...slots, origin: calleeOf(code, origin) },
      weight: 41,
      clues,
    };
  }
  // Without a check for nothing, the next use would simply crash: the question is when it happens.
  const isNothing = (absent !== undefined && isPath(code.inline(absent))) || onlyExit === 'return';
  return {
    ...base,
    topic: isNothing ? 'guard.nothing' : 'guard.exit',
    slots,
    weight: base.weight + (isNothing ? 39 : 43),
  };
}

/** A guard turned inside out: the work is in the `if`, and otherwise the function fails or does nothing. */
function requirementAt(file: AnalyzedFile, branch: Construct<'if'>): Finding | undefined {
  const { code } = file;
  const condition = conditionText(code, branch);
  if (branch.tag || condition.length < 6) return undefined;
  const { arms, otherwise } = chainOf(code, branch);
  if (arms.length > 1) return undefined;
  const subject = code.inline(subjectOf(code, branch.condition));
  const shared = { site: branch, body: branch.then, identity: [condition] };
  const when = whenPhrase(code, branch);
  if (otherwise) {
    const exit = statementsOf(code, otherwise.body).length === 1 ? exitOf(code, otherwise.body) : undefined;
    if (exit?.way !== 'raise' || aroundInScope(code, branch, 'catch')) return undefined;
    const clues = (): Clue[] => [...messageClue(file, exit), ...nameClues(file, subject, branch)];
    return {
      ...shared,
      topic: 'error.unless',
      slots: { when, fails: raisePhrase(code, exit) },
      weight: 40,
      clues,
    };
  }
  const body = scopeOf(code, branch)?.body;
  const statements = body
    ? statementsOf(code, body).filter((statement) => !code.opening(statement, 'docstring'))
    : [];
  const isWholeBody = statements.length === 1 && statements[0]?.from === branch.from;
  if (!isWholeBody || statementsOf(code, branch.then).length < 2 || !isField(file, subject, branch))
    return undefined;
  return {
    ...shared,
    topic: 'guard.only',
    slots: { when },
    weight: 40,
    clues: () => nameClues(file, subject, headOf(branch)),
  };
}

/** The call whose result a local holds, if it is set in one place only. */
function originOf(file: AnalyzedFile, name: Span, branch: Span): Construct<'call'> | undefined {
  const { code } = file;
  const text = code.inline(name);
  if (!/^\w+$/.test(text)) return undefined;
  const writes = writesOf(file, text, branch);
  const [write] = writes;
  const isLocal =
    write && writes.length === 1 && write.to <= branch.from && scopeOf(code, write) === scopeOf(code, branch);
  const call = isLocal ? callAt(code, write.value) : undefined;
  return call && calleeOf(code, call).length > 7 ? call : undefined;
}

function subjectClues(file: AnalyzedFile, subject: string, check: Span): Clue[] {
  const { code } = file;
  const later =
    isPath(subject) && !/^(self|this)$/.test(subject) ? usesOf(code, subject, restOfScope(code, check)) : [];
  return [...codeClues(file, 'usedBelow', later, 1), ...nameClues(file, subject, check)];
}

function assertionAt(file: AnalyzedFile, assert: Construct<'assert'>): Finding | undefined {
  const { code } = file;
  if (literalKind(code, assert.condition)) return undefined;
  const condition = code.inline(assert.condition);
  const subject = code.inline(subjectOf(code, assert.condition));
  const clues = (): Clue[] => [...messageClue(file, assert), ...nameClues(file, subject, assert)];
  return {
    topic: 'guard.assert',
    site: assert,
    slots: { condition },
    weight: 40,
    identity: [condition],
    clues,
  };
}

function filterAt(file: AnalyzedFile, filter: Construct<'filter'>): Finding | undefined {
  const { code } = file;
  const condition = code.inline(filter.condition);
  if (
    /^!*\w+$|^\w+ (!==?|is not) \w+$/.test(condition) ||
    code.around(filter, 'case')?.pattern?.to === filter.from - 1
  )
    return undefined;
  const statement = placeOf(code, filter)?.statement ?? filter;
  const target = code.around(filter, 'assign')?.target;
  const clues = (): Clue[] => (target ? subjectClues(file, code.inline(target), statement) : []);
  const site =
    code.rangeOf(filter).end - code.rangeOf(statement).start < 10 && !code.opening(statement, 'if')
      ? statement
      : filter;
  return { topic: 'guard.filter', site, slots: { condition }, weight: 38, identity: [condition], clues };
}
