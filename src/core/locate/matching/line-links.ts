import { LinkTable } from './link-table';

/**
 * Which lines of an earlier text became which lines of a later one. A line that was wrapped anew is linked to
 * several lines in a row, and otherwise to one or none.
 */
export class Links {
  /** For each earlier line, where it went. */
  readonly targets: LinkTable;
  /** For each later line, where it came from. */
  readonly sources: LinkTable;
  private readonly edited = new Set<number>();

  constructor(beforeCount: number, afterCount: number) {
    this.targets = new LinkTable(beforeCount);
    this.sources = new LinkTable(afterCount);
  }

  /** The links after an edit of the earlier text. `oldLines` has each line's former number, or 0 for a new line. */
  renumbered(oldLines: readonly number[]): Links {
    const links = new Links(oldLines.length, this.sources.count);
    oldLines.forEach((old, at) => {
      for (let to = this.targets.first(old); to !== 0 && to <= this.targets.last(old); to++) {
        if (this.sources.has(to)) links.add(at + 1, to, this.isEdited(to));
      }
    });
    return links;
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
