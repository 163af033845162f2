import { lengthOf, type LineRange } from '../text/line-range';
import { isBlank, trimBlank } from '../text/lines';
import type { AnalyzedFile } from './code/analyzed-file';
import { firstIndex } from './code/spans';
import { firstOnLines } from './code/symbol-lookup';

/** What one more part costs, in the units of `costOfCut`. */
const PART_COST = 8;

/** The range as parts of at most `maxLines`, cut where the code's own structure is shallowest. */
export function partsOf(file: AnalyzedFile, range: LineRange, maxLines: number): LineRange[] {
  const whole = trimBlank(file.lines, { start: range.start, end: Math.min(range.end, file.lines.length) });
  if (!whole) return [];
  const limit = Math.max(1, Math.floor(maxLines));
  if (lengthOf(whole) <= limit) return [whole];

  // cheapest[n] is the best way to divide the first n lines.
  const cheapest = [{ cost: 0, lastCut: 0 }];
  for (let count = 1; count <= lengthOf(whole); count++) {
    let best = { cost: Infinity, lastCut: 0 };
    for (let lastCut = Math.max(0, count - limit); lastCut < count; lastCut++) {
      const slack = 1 - (count - lastCut) / limit;
      const cost = (cheapest[lastCut]?.cost ?? 0) + PART_COST * (1 + slack * slack);
      if (cost < best.cost) best = { cost, lastCut };
    }
    const next = whole.start + count;
    cheapest.push({ ...best, cost: best.cost + (next > whole.end ? 0 : costOfCut(file, next)) });
  }

  const parts: LineRange[] = [];
  for (let count = lengthOf(whole); count > 0;) {
    const lastCut = cheapest[count]?.lastCut ?? 0;
    const part = trimBlank(file.lines, { start: whole.start + lastCut, end: whole.start + count - 1 });
    if (part) parts.push(part);
    count = lastCut;
  }
  return parts.reverse();
}

/** How much it hurts to start a part at this line. */
function costOfCut(file: AnalyzedFile, line: number): number {
  const { lines, code } = file;
  const text = lines[line - 1] ?? '';
  if (isBlank(text)) return 100;
  const indent = text.search(/\S/);
  const from = code.spanOf({ start: line, end: line }).from + indent;
  const here = { from, to: from + 1 };
  const startsSymbol = firstOnLines(file).has(line);
  const block = code.around(here, 'block');
  const startsStatement = block
    ? block.statements[firstIndex(block.statements, (statement) => statement.from >= from)]?.from === from ||
      code.around(here, 'comment')?.from === from
    : !/^\s*[)\]}]/.test(text);
  const above = code.spanOf({ start: line - 1, end: line - 1 });
  const leavesComment = code.touching(above, 'comment').length > 0;
  return (
    text.slice(0, indent).replaceAll('\t', '    ').length / 2 +
    (isBlank(lines[line - 2]) ? 0 : 6) +
    (startsStatement || startsSymbol ? 0 : 60) +
    (leavesComment ? 30 : 0)
  );
}
