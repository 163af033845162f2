import { firstIndex } from './spans';
import type { Span } from './syntax-facts';

/** Spans that nest and never cross, in source order with the outer first, searchable by position. */
export class SpanIndex<T extends Span> {
  /** For each span, the index of the nearest one that holds it, or -1. */
  private readonly parents: Int32Array;

  constructor(private readonly spans: readonly T[]) {
    this.parents = new Int32Array(spans.length);
    spans.forEach(({ to }, index) => {
      this.parents[index] = this.reaching(index - 1, to);
    });
  }

  within({ from, to }: Span, most = Infinity): T[] {
    const found: T[] = [];
    for (let index = this.firstFrom(from); found.length < most; index++) {
      const span = this.spans[index];
      if (!span || span.from >= to) break;
      if (span.to <= to) found.push(span);
    }
    return found;
  }

  touching({ from, to }: Span): T[] {
    const open = this.allAround({ from: from - 1, to: from + 1 }).reverse();
    return open.concat(this.spans.slice(this.firstFrom(from), this.firstFrom(to)));
  }

  around({ from, to }: Span): T | undefined {
    const index = this.reaching(this.firstFrom(from + 1) - 1, to);
    return index < 0 ? undefined : this.spans[index];
  }

  allAround({ from, to }: Span): T[] {
    const found: T[] = [];
    for (
      let index = this.reaching(this.firstFrom(from + 1) - 1, to);
      index >= 0;
      index = this.parents[index] ?? -1
    ) {
      found.push(this.spans[index] as T);
    }
    return found;
  }

  opening({ from, to }: Span): T | undefined {
    for (let index = this.firstFrom(from); this.spans[index]?.from === from; index++) {
      const span = this.spans[index];
      if (span && span.to <= to) return span;
    }
    return undefined;
  }

  /** From the span at `index` outwards, the first that goes as far as `to`. */
  private reaching(index: number, to: number): number {
    while (index >= 0 && (this.spans[index]?.to ?? 0) < to) index = this.parents[index] ?? -1;
    return index;
  }

  private firstFrom(offset: number): number {
    return firstIndex(this.spans, ({ from }) => from >= offset);
  }
}
