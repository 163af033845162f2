import type { Code } from '../code/code';
import { literalKind, operandsOf, subjectOf } from '../code/expressions';
import { headOf } from '../code/flow';
import { mentions } from '../code/names';
import { messageClue, nameClues } from '../evidence/clues';
import type { Span } from '../facts';
import type { Finding, Rule } from '../finding';

/** The operand of a compound condition that the others do not make obvious. */
export const operands: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch): Finding[] => {
    const { code } = file;
    const role = code.exactly(branch.condition, 'and') ? 'and' : 'or';
    const all = operandsOf(code, branch.condition, role);
    const [previous, last] = all.slice(-2);
    if (!previous || !last || branch.setup || isBoilerplate(code, previous, last)) return [];
    const slots = { other: code.inline(previous), operand: code.inline(last) };
    if (Object.values(slots).some((text) => /^(!|not )?\w{1,3}$|^let /.test(text))) return [];
    return [
      {
        topic: role === 'and' ? 'guard.both' : 'guard.either',
        site: headOf(branch),
        body: branch.then,
        slots,
        weight: 42,
        identity: Object.values(slots),
        clues: () => [
          ...messageClue(file, branch.then),
          ...nameClues(file, code.inline(subjectOf(code, last)), headOf(branch)),
        ],
      },
    ];
  });

/** The first only makes the second safe to evaluate, or the two are the ends of one range or items of one list. */
function isBoilerplate(code: Code, first: Span, second: Span): boolean {
  const compare = code.exactly(first, 'compare');
  const subject = code.inline(subjectOf(code, first));
  if (/^(self|this)$/.test(subject)) return false;
  const isGate =
    !compare ||
    literalKind(code, compare.right) !== undefined ||
    /\b(len|length|size)\b/.test(code.source(first));
  const root = subject.replace(/\.(length|size)$/, '');
  const shape = (span: Span): string => code.inline(span).replace(code.inline(subjectOf(code, span)), '');
  return (
    (isGate && mentions(code, second, root)) ||
    subject === code.inline(subjectOf(code, second)) ||
    shape(first) === shape(second)
  );
}
