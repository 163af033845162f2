import type { Code } from '../code/parsed-code';
import {
  absentIn,
  isNegative,
  isPath,
  literalKind,
  operandsOf,
  operatorOf,
  subjectOf,
  wordsOf,
} from '../code/expressions';
import { exitOf, headOf } from '../code/control-flow';
import { mentions } from '../code/variables';
import { messageClue, nameClues, type Clue } from '../evidence/quotations';
import type { Span } from '../code/syntax-facts';
import type { Finding, Rule } from '../finding';
import { PLATFORM } from './branch';
import { testsPresence } from './routine';

/** A longer one is a condition of its own, and makes a sentence hard to follow. */
const LONGEST_OPERAND = 70;
const LONGEST_CONDITION = 100;

/** Each operand of a compound condition that the one before it does not make obvious. */
export const operands: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch) => {
    const { code } = file;
    const role = code.exactly(branch.condition, 'and') ? 'and' : 'or';
    const all = branch.setup ? [] : operandsOf(code, branch.condition, role);
    const exit = exitOf(code, branch.then);
    const condition = code.inline(branch.condition);
    const testsAnOption = role === 'and' && all.some((each) => testsPresence(code, each));
    return all.flatMap((operand, index): Finding[] => {
      const previous = all[index - 1];
      if (previous && role === 'or' && index === 1 && exit && isConflated(code, previous, operand)) {
        const slots = { subject: code.inline(subjectOf(code, previous)), operand: code.inline(operand) };
        const finding = {
          site: headOf(branch),
          body: branch.then,
          slots,
          weight: 42,
          identity: Object.values(slots),
        };
        return [{ ...finding, topic: 'guard.conflated' }];
      }
      if (
        !previous ||
        (role === 'and' && (isPresence(code, previous) || isPresence(code, operand))) ||
        isBoilerplate(code, previous, operand) ||
        isBoundsCheck(code, operand, all[index + 1] ?? (role === 'and' ? branch.then : undefined))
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
      if (repeatsWords(slots.other, slots.operand) || texts.some((text) => PLATFORM.test(text))) return [];
      const site = headOf(branch);
      const clues = (): Clue[] => [
        ...messageClue(file, branch.then),
        ...nameClues(file, code.inline(subjectOf(code, asked)), site),
      ];
      // Without an option's test the option is plainly ignored, and a refusal's message has named its parts.
      const isOption = testsAnOption || testsPresence(code, asked);
      const isWhole = condition.length <= LONGEST_CONDITION && all.length <= 3;
      const weight =
        isOption || exit?.way === 'raise'
          ? 29
          : isWhole && (role === 'or' || isQualifier(code, asked))
            ? 43
            : 33;
      const topic = role === 'and' ? 'guard.both' : 'guard.either';
      return [
        {
          topic,
          site,
          body: branch.then,
          slots: { ...slots, ...(isWhole && { condition }) },
          weight,
          identity: texts,
          clues,
        },
      ];
    });
  });

/** The first only makes the second safe to evaluate, or the two are the ends of one range or items of one list. */
function isBoilerplate(code: Code, first: Span, second: Span): boolean {
  const compare = code.exactly(first, 'compare');
  const subject = code.inline(subjectOf(code, first));
  const shape = (span: Span): string => code.inline(span).replace(code.inline(subjectOf(code, span)), '');
  const isMirrored = shape(first) === shape(second) && (shape(first) !== '' || !subject.includes('.'));
  if (isMirrored || /^(self|this)$/.test(subject)) return isMirrored;
  // `a.sign and not b.sign` compares two things in one respect.
  const [ours, theirs] = [first, second].map(
    (span) => /^(?:not |!)?\w+(\.\w+)$/.exec(code.inline(span))?.[1],
  );
  if (ours !== undefined && ours === theirs) return true;
  const isGate =
    !compare ||
    literalKind(code, compare.right) !== undefined ||
    /[<>]|\bin$/.test(operatorOf(code, compare)) ||
    /\b(len|length|size)\b/.test(code.source(first));
  const root = subject.replace(/\.(length|size)$/, '');
  return (isGate && mentions(code, second, root)) || subject === code.inline(subjectOf(code, second));
}

/** `row is None or row.owner != user`: what is missing, and what is there but is not the one that was meant. */
function isConflated(code: Code, first: Span, second: Span): boolean {
  const absent = absentIn(code, first);
  const compare = code.exactly(second, 'compare');
  return (
    absent !== undefined &&
    compare !== undefined &&
    operatorOf(code, compare).startsWith('!=') &&
    code.source(compare.left).startsWith(`${code.source(absent)}.`) &&
    /^[a-z_][\w.]*$/.test(code.source(compare.right)) &&
    !literalKind(code, compare.right)
  );
}

/** An exception, a bound or a match between two values narrows a check. Anything else is its point. */
function isQualifier(code: Code, operand: Span): boolean {
  const compare = code.exactly(operand, 'compare');
  if (!compare) return code.exactly(operand, 'not') !== undefined;
  const operator = operatorOf(code, compare);
  return isNegative(operator) || /[<>]/.test(operator) || /^[a-z_][\w.]*$/.test(code.source(compare.right));
}

/** `!keepInnerClasses && isInnerClass(type)` reads as one sentence. */
function repeatsWords(first: string, second: string): boolean {
  const telling = (text: string): string[] =>
    wordsOf(text.replace(/\w+\./g, '')).filter((word) => word.length > 4);
  return telling(first).some((word) => telling(second).includes(word));
}

/** A name, or a getter, or the negation of one. */
function isFlag(code: Code, operand: Span): boolean {
  return isPath(code.inline(code.exactly(operand, 'not')?.operand ?? operand).replace(/\(\)$/, ''));
}

/** `size > 0`, just before an item is read. */
function isBoundsCheck(code: Code, operand: Span, next: Span | undefined): boolean {
  const bounds = / >=? \d$|(^len\(.*\)|\.length) >=? \w+$/.test(code.source(operand));
  return next !== undefined && bounds && code.within(next, 'index').length > 0;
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
