import type { Code } from '../code/parsed-code';
import { absentIn, callAt, isPath, literalKind, operandsOf, subjectOf } from '../code/expressions';
import { exitOf, exitsOf, statementsOf } from '../code/control-flow';
import { mentions } from '../code/variables';
import { aroundInScope, ownIn } from '../code/function-scopes';
import { codeClues, nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule, Verdict } from '../finding';
import { conditionText, holderName, whenPhrase } from './phrases';

type Loop = Construct<'loop'>;

/** Conditions that ask a source for more, or compare two counters. */
const ROUTINE =
  /hasNext|\b(next|peek|read\w*|Next|Scan)\(|^let |\+\+|--|\.done$|\?$|^\w{1,3} [<>]=? \w{1,3}$/;
/** A shorter condition says nothing, and a longer one cannot follow "until". */
const UNTIL_LENGTH = { least: 7, most: 70 };

/** Why a loop ends, where its heading does not make that plain. */
export const terminations: Rule = (file, span) =>
  file.code.touching(span, 'loop').flatMap((loop) => endless(file, loop) ?? converging(file, loop) ?? []);

function endless(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  if (loop.tag !== 'forever') return undefined;
  const exits = exitsOf(code, loop).map((exit) => {
    const check = aroundInScope(code, exit, 'if');
    return { exit, check: check && check.from > loop.from ? check : undefined };
  });
  const [first] = exits;
  const only =
    exits.length === 1 && first?.check && exitOf(code, first.check.then)?.from === first.exit.from
      ? first.check
      : undefined;
  if (only && isEndOfInput(code, loop, only)) return undefined;
  if (first?.check && code.source(first.check.condition) === 'done') return undefined;

  const condition = first?.check ? conditionText(code, first.check) : '';
  const fits = condition.length >= UNTIL_LENGTH.least && condition.length < UNTIL_LENGTH.most;
  const verdict: Verdict =
    only && fits && !leavesOtherwise(code, loop)
      ? { topic: 'loop.until', slots: { when: whenPhrase(code, only) }, weight: 54 }
      : { topic: 'loop.forever', weight: exits.length > 1 ? 35 : 32 };
  const waysOut = exits.map(({ exit, check }) => check?.condition ?? exit);
  return {
    slots: {},
    ...verdict,
    site: loop,
    body: loop.body,
    identity: [holderName(file, loop), condition],
    clues: () => codeClues(file, 'exit', waysOut, 3),
  };
}

/** By an error, or by going on with an outer loop. */
function leavesOtherwise(code: Code, { body }: Loop): boolean {
  return (
    ownIn(code, body, 'raise').length > 0 ||
    ownIn(code, body, 'continue').some((jump) => /^continue[ \t]+['\w]/.test(code.source(jump)))
  );
}

/** `line = file.readline()`, then `if not line: break`. */
function isEndOfInput(code: Code, loop: Loop, check: Construct<'if'>): boolean {
  const absent = absentIn(code, check.condition);
  return ownIn(code, loop.body, 'assign').some(({ target, value }) => {
    const call = absent && code.source(target) === code.source(absent) ? callAt(code, value) : undefined;
    return call !== undefined && /read|recv/.test(code.source(call.name));
  });
}

function converging(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  if (loop.tag !== 'while' || !loop.condition || endsPlainly(code, loop.body, loop.condition))
    return undefined;
  const condition = code.inline(loop.condition);
  const subject = code.inline(subjectOf(code, loop.condition));
  const feedsItself =
    isPath(condition) &&
    ownIn(code, loop.body, 'call').some(
      ({ receiver, name }) =>
        receiver &&
        code.inline(receiver) === condition &&
        /^(append|push|add|extend)/.test(code.source(name)),
    );
  const remembers = /\b(seen|visited)/.test(code.source(loop.body));
  return {
    topic: feedsItself ? 'loop.worklist' : 'loop.while',
    site: loop,
    body: loop.body,
    slots: { condition },
    weight: feedsItself && !remembers ? 56 : 35,
    identity: [condition],
    clues: () => nameClues(file, subject, loop),
  };
}

/** It counts, asks a source for more, or tests one thing that its body moves along. */
function endsPlainly(code: Code, body: Span, condition: Span): boolean {
  const counts = statementsOf(code, body).some((statement) => {
    const step = code.opening(statement, 'assign');
    const isFixed = step?.tag === 'update' && (!step.value || literalKind(code, step.value) !== undefined);
    return isFixed && mentions(code, condition, code.inline(step.target));
  });
  if (counts || ROUTINE.test(code.inline(condition))) return true;
  if (code.exactly(condition, 'or')) return false;
  const [first = condition, ...others] = operandsOf(code, condition, 'and');
  const subject = code.inline(subjectOf(code, first));
  if (!others.every((other) => mentions(code, other, subject))) return false;
  const searched = / in ([\w.]+)$/.exec(code.inline(condition))?.[1];
  const isRemoved = ownIn(code, body, 'call').some(
    ({ receiver, name }) => receiver && code.inline(receiver) === searched && code.source(name) === 'remove',
  );
  return (
    isRemoved ||
    code.exactly(condition, 'call') !== undefined ||
    ownIn(code, body, 'assign').some(({ target }) =>
      code
        .source(target)
        .replace(/^[[(](.*)[\])]$/, '$1')
        .split(/,\s*/)
        .includes(subject),
    )
  );
}
