import type { Renumbering } from '../scanning/renumbering';
import { OverlayLinkTable, ArrayLinkTable, type LinkTable } from './link-table';

/**
 * Which lines of an earlier text became which lines of a later one. A line that was wrapped anew is linked to
 * several lines in a row, and otherwise to one or none.
 */
export class Links {
  private constructor(
    /** For each earlier line, where it went. */
    readonly targets: LinkTable,
    /** For each later line, where it came from. */
    readonly sources: LinkTable,
    private readonly edited: Set<number>,
  ) {}

  static none(beforeCount: number, afterCount: number): Links {
    return new Links(new ArrayLinkTable(beforeCount), new ArrayLinkTable(afterCount), new Set());
  }

  /** The links of the lines that a delta to the earlier text keeps, by their new numbers. */
  renumbered(renumbering: Renumbering): Links {
    const { targets, sources } = this;
    const keptSource = (to: number, edge: 'first' | 'last'): number => {
      const first = sources.first(to);
      const last = sources.last(to);
      for (let passed = 0; first !== 0 && passed <= last - first; passed++) {
        const from = edge === 'first' ? first + passed : last - passed;
        const kept = targets.has(from) ? renumbering.toNew(from) : 0;
        if (kept !== 0) return kept;
      }
      return 0;
    };
    return new Links(
      new OverlayLinkTable((from, edge) =>
        edge === 'first' ? targets.first(renumbering.toOld(from)) : targets.last(renumbering.toOld(from)),
      ),
      new OverlayLinkTable(keptSource),
      new Set([...this.edited].filter((to) => keptSource(to, 'first') !== 0)),
    );
  }

  add(from: number, to: number, edited: boolean): void {
    this.targets.include(from, to);
    this.sources.include(to, from);
    if (edited) this.edited.add(to);
  }

  /** Unlinks a later line and all lines that were wrapped together with it. Returns the unlinked lines of each text. */
  release(to: number): { before: number[]; after: number[] } {
    const freed = { before: [] as number[], after: [] as number[] };
    const pending = [to];
    for (let line = pending.pop(); line !== undefined; line = pending.pop()) {
      this.edited.delete(line);
      freed.after.push(line);
      for (const from of this.sources.take(line)) {
        const others = this.targets.take(from);
        if (others.length > 0) freed.before.push(from);
        for (const other of others) pending.push(other);
      }
    }
    return freed;
  }

  /** Whether a later line differs from its source in more than formatting. */
  isEdited(to: number): boolean {
    return this.edited.has(to);
  }

  editedLines(): number[] {
    return [...this.edited];
  }
}
