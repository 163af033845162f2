import type { Code } from '../code/parsed-code';
import { isNegative, isPath, literalKind, operatorOf } from '../code/expressions';
import { symbolOf } from '../code/symbol-lookup';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import { phrase, type Slot } from '../wording/catalogue';

type Branch = Pick<Construct<'if'>, 'condition' | 'setup'>;

/** The branch's condition, with the statement that sets it up, if it has one. */
export function conditionText(code: Code, { condition, setup }: Branch): string {
  return code.inline({ from: (setup ?? condition).from, to: condition.to });
}

/** A clause that follows "when". */
export function whenPhrase(code: Code, branch: Branch): Slot {
  const compare = branch.setup ? undefined : code.exactly(branch.condition, 'compare');
  if (compare?.tag === 'pattern') {
    return phrase('matches', { subject: code.inline(compare.right), value: code.inline(compare.left) });
  }
  if (compare && literalKind(code, compare.right) === 'nothing') {
    const slots = { subject: code.inline(compare.left), value: code.inline(compare.right) };
    return phrase(isNegative(operatorOf(code, compare)) ? 'isNot' : 'is', slots);
  }
  const not = branch.setup ? undefined : code.exactly(branch.condition, 'not');
  if (
    not &&
    (isPath(code.inline(not.operand)) ||
      (code.exactly(not.operand, 'call') && !code.source(not.operand).startsWith('len(')))
  ) {
    const isValue = not.tag === 'coercing' && isPath(code.inline(not.operand));
    return phrase(isValue ? 'isFalsy' : 'isFalse', { subject: code.inline(not.operand) });
  }
  const condition = conditionText(code, branch);
  return phrase(isPath(condition) ? 'isSet' : 'holds', { condition });
}

/** What follows the subject in "f raises ValueError". */
export function raisePhrase(code: Code, { tag, type }: Construct<'raise'>): Slot {
  if (tag === 'panic') return phrase('panics');
  if (tag === 'error') return type ? phrase('returns', { value: code.inline(type) }) : phrase('returnsError');
  const name = type && code.inline(type);
  // A lower-case name is a function that builds the error, not its type.
  if (name === undefined || !/(^|\.)_?[A-Z][\w<>]*$/.test(name)) {
    return phrase(tag === 'throw' ? 'throwsError' : 'raisesError');
  }
  return phrase(tag === 'throw' ? 'throws' : 'raises', { type: name });
}

export function returnPhrase(code: Code, { value }: Construct<'return'>): Slot {
  const text = value && code.inline(value);
  return text !== undefined && text.length <= 30 && !text.includes('`')
    ? phrase('returnsValueEarly', { value: text })
    : phrase('returnsEarly');
}

/** For an identity that must not be shared with other functions. */
export function holderName(file: AnalyzedFile, site: Span): string {
  return symbolOf(file, site)?.qualifiedName ?? '';
}

/** The first name that the statement brings in. */
export function importedBy(code: Code, statement: Construct<'import'>): string {
  const [name] = code.within(statement, 'imported');
  return code.inline(name ?? statement.module);
}
