import type { LineDelta } from '../../text/line-delta';

/** How a delta renumbers the lines of its base. Lookups are quickest near the last one. */
export class Renumbering {
  /** The lines that the delta inserts, with their new numbers. */
  readonly inserted = new Map<number, string>();
  /** How many more lines there are than in the base. */
  readonly growth: number;
  /** The runs of lines that are kept, in order. The last has no end. */
  readonly #runs: { old: number; now: number; length: number }[] = [];
  #near = 0;

  constructor(readonly delta: LineDelta) {
    let old = 1;
    let now = 1;
    for (const { after, remove, insert } of delta) {
      this.#runs.push({ old, now, length: after + 1 - old });
      now += after + 1 - old;
      old = after + remove + 1;
      for (const text of insert) this.inserted.set(now++, text);
    }
    this.#runs.push({ old, now, length: Number.MAX_SAFE_INTEGER });
    this.growth = now - old;
  }

  /** The base's number for a line, or 0 if it was inserted. */
  toOld(line: number): number {
    const run = this.#runAt(line, 'now');
    return line >= run.now && line - run.now < run.length ? run.old + line - run.now : 0;
  }

  /** The new number for a line of the base, or 0 if it was removed. */
  toNew(line: number): number {
    const run = this.#runAt(line, 'old');
    return line >= run.old && line - run.old < run.length ? run.now + line - run.old : 0;
  }

  /** Like `toNew`, but a removed line is at the start or the end of what replaced it. */
  toNewEdge(line: number, edge: 'start' | 'end'): number {
    const kept = this.toNew(line);
    if (kept !== 0) return kept;
    const run = this.#runAt(line, 'old');
    return edge === 'start' ? run.now + run.length : (this.#runs[this.#near + 1]?.now ?? 1) - 1;
  }

  /** The last of the lines that are kept together with this one, by their new numbers. */
  endOfRun(line: number): number {
    const { now, length } = this.#runAt(line, 'now');
    return now + length - 1;
  }

  #runAt(line: number, side: 'old' | 'now'): { old: number; now: number; length: number } {
    const runs = this.#runs;
    while (this.#near > 0 && (runs[this.#near]?.[side] ?? 0) > line) this.#near--;
    while (this.#near < runs.length - 1 && (runs[this.#near + 1]?.[side] ?? 0) <= line) this.#near++;
    return runs[this.#near] ?? { old: 1, now: 1, length: 0 };
  }
}
