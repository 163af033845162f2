import { levelLine } from './blocks';
import { statementsOf } from './indented-statements';
import { withoutFormatting, type TokenLine } from './optional-tokens';
import type { Scan } from './scan';
import { isComment, type Token } from './tokens';

/** How far the other half of a pair of parentheses is looked for. */
const REACH = 120;

const tokensByScan = new WeakMap<Scan, Map<number, readonly Token[]>>();

/** Whether two lines differ in formatting at most. */
export function meansTheSame(before: Scan, from: number, after: Scan, to: number): boolean {
  const old = before.text(from);
  const now = after.text(to);
  if (old === now && before.indentStep === after.indentStep) return true;
  if (before.weight(from) !== after.weight(to) || !isNestedAlike(before, from, after, to)) return false;
  if (old === now || (old.trim() === now.trim() && !crossesString(before, from))) return true;
  return areEqual(significantTokens(before, from), significantTokens(after, to));
}

/** Whether two lines are as many blocks deep, where indentation has meaning. A comment has no depth. */
export function isNestedAlike(before: Scan, from: number, after: Scan, to: number): boolean {
  return (
    !(before.dialect.traits.has('offside') && after.dialect.traits.has('offside')) ||
    (before.indent(from) === after.indent(to) && before.indentStep === after.indentStep) ||
    statementsOf(before).nesting(from) === statementsOf(after).nesting(to) ||
    before.tokens(from).every(isComment)
  );
}

/** The line's tokens, without those that are only formatting. */
export function significantTokens(scan: Scan, line: number): readonly Token[] {
  const known = tokensByScan.get(scan) ?? new Map<number, readonly Token[]>();
  tokensByScan.set(scan, known);
  let tokens = known.get(line);
  if (!tokens) {
    const start = codeBeyond(scan, partnerLine(scan, line, -1), -1);
    const end = codeBeyond(scan, partnerLine(scan, line, 1), 1);
    const lines = Array.from({ length: end - start + 1 }, (_, at) => tokenLine(scan, start + at));
    tokens = withoutFormatting(lines, scan.dialect)[line - start] ?? [];
    known.set(line, tokens);
  }
  return tokens;
}

/** Whether the line is only the parenthesis that closes a wrapped expression. It belongs to the line above. */
export function closesWrapper(scan: Scan, line: number): boolean {
  if (scan.weight(line) > 0 || !/^\s*\)[,;]?\s*$/.test(scan.text(line))) return false;
  const closesCall = /[\w\])]\($/.test(scan.text(levelLine(scan, line, -1) ?? 0));
  return !closesCall && significantTokens(scan, line).length === 0;
}

function areEqual(a: readonly Token[], b: readonly Token[]): boolean {
  return a.length === b.length && a.every((token, at) => token === b[at]);
}

function tokenLine(scan: Scan, line: number): TokenLine {
  const tokens = scan.tokens(line);
  // The start of a statement is slow to find, and matters only beside a parenthesis.
  const matters =
    /^\s*(?:if\s*)?[([]/.test(scan.text(line)) ||
    scan.tokens(codeBeyond(scan, line, -1)).findLast((token) => !isComment(token)) === ')';
  return { tokens, startsStatement: matters && startsStatement(scan, line) };
}

function startsStatement(scan: Scan, line: number): boolean {
  if (scan.dialect.traits.has('python')) return !statementsOf(scan).continues(line);
  // Where no semicolon is needed, a statement ends before a line that begins with a name.
  const beginsWithName = /^(?!(?:as|in|instanceof|satisfies)$)[\w$]/.test(scan.tokens(line)[0] ?? '');
  return beginsWithName && !scan.state(line - 1).enclosure;
}

function crossesString(scan: Scan, line: number): boolean {
  return scan.state(line - 1).enclosure?.kind === 'string' || scan.state(line).enclosure?.kind === 'string';
}

/** The farthest line, in one direction, that completes a parenthesis of this line. */
function partnerLine(scan: Scan, line: number, step: 1 | -1): number {
  const [opener, closer] = step === 1 ? ['(', ')'] : [')', '('];
  // A last comma belongs to the brackets that close after it.
  let open = step === -1 && scan.tokens(line).at(-1) === ',' && /^\s*\)/.test(scan.text(line + 1)) ? 1 : 0;
  for (let next = line; next >= 1 && next <= scan.count && Math.abs(next - line) < REACH; next += step) {
    for (const token of step === 1 ? scan.tokens(next) : scan.tokens(next).toReversed()) {
      if (token === opener) open++;
      else if (token === closer && open > 0) open--;
    }
    if (open === 0) return next;
  }
  return line;
}

function codeBeyond(scan: Scan, line: number, step: 1 | -1): number {
  for (
    let next = line + step;
    next >= 1 && next <= scan.count && Math.abs(next - line) < REACH;
    next += step
  ) {
    if (!scan.tokens(next).every(isComment)) return next;
  }
  return line;
}
