import type { Code } from '../code/code';
import { isNegative, isPath, literalKind, operandsOf, operatorOf, subjectOf } from '../code/expressions';
import { exitOf, headOf } from '../code/flow';
import { mentions } from '../code/names';
import { messageClue, nameClues, type Clue } from '../evidence/clues';
import type { Span } from '../facts';
import type { Finding, Rule } from '../finding';

/** A longer one is a condition of its own, and makes a sentence hard to follow. */
const LONGEST_OPERAND = 70;

/** Each operand of a compound condition that the one before it does not make obvious. */
export const operands: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch) => {
    const { code } = file;
    const role = code.exactly(branch.condition, 'and') ? 'and' : 'or';
    const all = branch.setup ? [] : operandsOf(code, branch.condition, role);
    // Of a branch that is not a way out, the operands are asked about only if a comment marks it.
    const weight = exitOf(code, branch.then) ? 42 : 27;
    return all.flatMap((operand, index): Finding[] => {
      const previous = all[index - 1];
      if (
        !previous ||
        (role === 'and' && (isPresence(code, previous) || isPresence(code, operand))) ||
        isBoilerplate(code, previous, operand) ||
        isBoundsCheck(code, operand, all[index + 1])
      ) {
        return [];
      }
      // Beside a flag, the other operand is the point of the check. It is the flag that needs a reason.
      const [other, asked] =
        isFlag(code, previous) && !isFlag(code, operand) ? [operand, previous] : [previous, operand];
      const slots = { other: code.inline(other), operand: code.inline(asked) };
      const texts = Object.values(slots);
      if (
        texts.some((text) => text.length > LONGEST_OPERAND || /^(!|not )?\w{1,3}$|^let |^err != /.test(text))
      ) {
        return [];
      }
      const site = headOf(branch);
      const clues = (): Clue[] => [
        ...messageClue(file, branch.then),
        ...nameClues(file, code.inline(subjectOf(code, asked)), site),
      ];
      const topic = role === 'and' ? 'guard.both' : 'guard.either';
      return [{ topic, site, body: branch.then, slots, weight, identity: texts, clues }];
    });
  });

/** The first only makes the second safe to evaluate, or the two are the ends of one range or items of one list. */
function isBoilerplate(code: Code, first: Span, second: Span): boolean {
  const compare = code.exactly(first, 'compare');
  const subject = code.inline(subjectOf(code, first));
  const shape = (span: Span): string => code.inline(span).replace(code.inline(subjectOf(code, span)), '');
  const isMirrored = shape(first) === shape(second) && (shape(first) !== '' || !subject.includes('.'));
  if (isMirrored || /^(self|this)$/.test(subject)) return isMirrored;
  const isGate =
    !compare ||
    literalKind(code, compare.right) !== undefined ||
    /[<>]|\bin$/.test(operatorOf(code, compare)) ||
    /\b(len|length|size)\b/.test(code.source(first));
  const root = subject.replace(/\.(length|size)$/, '');
  return (isGate && mentions(code, second, root)) || subject === code.inline(subjectOf(code, second));
}

/** A name, or a getter, or the negation of one. */
function isFlag(code: Code, operand: Span): boolean {
  return isPath(code.inline(code.exactly(operand, 'not')?.operand ?? operand).replace(/\(\)$/, ''));
}

/** `size > 0`, just before an item is read. */
function isBoundsCheck(code: Code, operand: Span, next: Span | undefined): boolean {
  return next !== undefined && / >=? \d$/.test(code.source(operand)) && code.within(next, 'index').length > 0;
}

/** That something must be there at all is not a choice. */
function isPresence(code: Code, operand: Span): boolean {
  const compare = code.exactly(operand, 'compare');
  return (
    compare !== undefined &&
    literalKind(code, compare.right) === 'nothing' &&
    isNegative(operatorOf(code, compare))
  );
}
