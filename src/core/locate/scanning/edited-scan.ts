import { LineMetrics } from './line-metrics';
import type { Renumbering } from './renumbering';
import { Scan } from './scan';
import type { LexerState } from './line-parts';
import { stateAfter } from './lexer-state';

/** The scan of a text that is a base with a small delta. It reads only the inserted lines, and copies nothing. */
export class EditedScan extends Scan {
  readonly #metrics = new Map<number, LineMetrics>();
  /** The lexer states that differ from the base's, down to the line reached. */
  readonly #states = new Map<number, LexerState>();
  #reached = 0;

  constructor(
    private readonly base: Scan,
    private readonly renumbering: Renumbering,
  ) {
    super(base.count + renumbering.growth, base.dialect);
  }

  text(line: number): string {
    return this.renumbering.inserted.get(line) ?? this.base.text(this.renumbering.toOld(line));
  }

  key(line: number): number {
    const old = this.renumbering.toOld(line);
    return old ? this.base.key(old) : this.#inserted(line).key(1);
  }

  weight(line: number): number {
    const old = this.renumbering.toOld(line);
    return old ? this.base.weight(old) : this.#inserted(line).weight(1);
  }

  indent(line: number): number {
    const old = this.renumbering.toOld(line);
    return old ? this.base.indent(old) : this.#inserted(line).indent(1);
  }

  override get indentStep(): number {
    return this.base.indentStep;
  }

  override occurrences(key: number): number {
    let count = this.base.occurrences(key);
    for (const line of this.renumbering.inserted.keys()) if (this.key(line) === key) count++;
    for (const { after, remove } of this.renumbering.delta) {
      for (let old = after + 1; old <= after + remove; old++) if (this.base.key(old) === key) count--;
    }
    return count;
  }

  /** A run of kept lines that starts in the same state as in the base is skipped, since it has the base's states. */
  override state(line: number): LexerState {
    while (this.#reached < Math.min(line, this.count)) {
      const above = this.state(this.#reached);
      const next = ++this.#reached;
      const old = this.renumbering.toOld(next);
      const known = old ? this.base.state(old - 1) : undefined;
      const isInStep =
        known && known.enclosure === above.enclosure && known.interpolation === above.interpolation;
      if (isInStep) this.#reached = this.renumbering.endOfRun(next);
      else this.#states.set(next, stateAfter(this.text(next), above, this.dialect));
    }
    return this.#states.get(line) ?? this.base.state(this.renumbering.toOld(line));
  }

  #inserted(line: number): LineMetrics {
    let metrics = this.#metrics.get(line);
    if (!metrics) this.#metrics.set(line, (metrics = new LineMetrics([this.text(line)])));
    return metrics;
  }
}
