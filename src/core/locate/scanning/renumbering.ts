import { applyDelta, type LineDelta } from '../../text/line-delta';
import { eachLine } from '../../text/line-range';

/** How a delta renumbers the lines of its base. */
export class Renumbering {
  /** For each line, its number in the base, or 0 if it was inserted. */
  readonly oldLines: readonly number[];
  readonly #newLines: Int32Array;

  constructor(
    private readonly baseCount: number,
    delta: LineDelta,
  ) {
    const unnumbered = delta.map((splice) => ({ ...splice, insert: splice.insert.map(() => 0) }));
    this.oldLines = applyDelta(eachLine({ start: 1, end: baseCount }), unnumbered);
    this.#newLines = new Int32Array(baseCount + 2);
    this.oldLines.forEach((old, at) => {
      if (old !== 0) this.#newLines[old] = at + 1;
    });
    this.#newLines[baseCount + 1] = this.oldLines.length + 1;
  }

  /** The new number for a line of the base. A removed line is at the start or the end of what replaced it. */
  toNew(line: number, edge: 'start' | 'end'): number {
    const step = edge === 'start' ? -1 : 1;
    let kept = line;
    while (kept >= 1 && kept <= this.baseCount && this.#newLines[kept] === 0) kept += step;
    return (this.#newLines[kept] ?? 0) - (kept === line ? 0 : step);
  }
}
