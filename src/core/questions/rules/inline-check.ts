import { literalKind, subjectOf } from '../code/expressions';
import { placeOf } from '../code/control-flow';
import { isField, isParameter } from '../code/variables';
import { messageClue, nameClues, subjectClues, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { testsPresence } from './routine';

/** Checks with no `if`: assertions and filters. */
export const inlineChecks: Rule = (file, span) => [
  ...file.code.touching(span, 'assert').flatMap((assert) => assertionAt(file, assert) ?? []),
  ...file.code.touching(span, 'filter').flatMap((filter) => filterAt(file, filter) ?? []),
];

function assertionAt(file: AnalyzedFile, assert: Construct<'assert'>): Finding | undefined {
  const { code } = file;
  // What is demanded of an argument is guaranteed by nothing but the caller.
  const demanded = code.exactly(assert.condition, 'typetest')?.subject ?? assert.condition;
  if (literalKind(code, assert.condition) || isParameter(code, code.inline(demanded), assert))
    return undefined;
  const condition = code.inline(assert.condition);
  const subject = code.inline(subjectOf(code, assert.condition));
  const clues = (): Clue[] => [...messageClue(file, assert), ...nameClues(file, subject, assert)];
  const narrowsType = code.exactly(assert.condition, 'typetest') ?? testsPresence(code, assert.condition);
  return {
    topic: 'guard.assert',
    site: assert,
    slots: { condition },
    // Other functions must keep up what is asserted of a field. Of a local, the lines above tell.
    weight:
      !narrowsType && mentionsField(file, assert.condition) && messageClue(file, assert).length === 0
        ? 40
        : 34,
    identity: [condition],
    clues,
  };
}

function mentionsField(file: AnalyzedFile, condition: Span): boolean {
  const paths = file.code.source(condition).match(/[\w$#.]+/g) ?? [];
  return paths.some((path) => isField(file, path, condition));
}

function filterAt(file: AnalyzedFile, filter: Construct<'filter'>): Finding | undefined {
  const { code } = file;
  const condition = code.inline(filter.condition);
  if (
    /^!*\w+$|^\w+ (!==?|is not) \w+$|^!.*\.(is_empty|isEmpty)\(\)$/.test(condition) ||
    code.around(filter, 'case')?.pattern?.to === filter.from - 1
  ) {
    return undefined;
  }
  const statement = placeOf(code, filter)?.statement ?? filter;
  const target = code.around(filter, 'assign')?.target;
  const clues = (): Clue[] => (target ? subjectClues(file, code.inline(target), statement) : []);
  const site =
    code.rangeOf(filter).end - code.rangeOf(statement).start < 10 && !code.opening(statement, 'if')
      ? statement
      : filter;
  // What is kept in a field decides what other functions see.
  const weight = target && isField(file, code.inline(target), filter) ? 40 : 33;
  return { topic: 'guard.filter', site, slots: { condition }, weight, identity: [condition], clues };
}
