import { applyDelta, type LineDelta } from '../../text/line-delta';
import { wordFeatures, type Features } from './word-features';
import type { Dialect } from './dialect';
import { metricsOf, type LineMetrics } from './line-metrics';
import type { LexerState } from './line-parts';
import { NOTHING_OPEN, stateAfter } from './lexer-state';
import { tokensOf, type Token } from './tokens';

const WIDEST_INDENT = 8;
const BLANK = metricsOf('');

/** The facts about a text's lines that comparing needs. Most are worked out on first use. */
export class Scan {
  readonly count: number;
  readonly #states = [NOTHING_OPEN];
  readonly #tokens = new Map<number, Token[]>();
  readonly #features = new Map<number, Features>();
  #indentStep: number | undefined;
  #occurrences: Map<number, number> | undefined;

  constructor(
    readonly lines: readonly string[],
    readonly dialect: Dialect,
    private readonly metrics: readonly LineMetrics[] = lines.map(metricsOf),
  ) {
    this.count = lines.length;
  }

  /** The scan of this text with a delta applied. Only the inserted lines are measured. */
  withDelta(delta: LineDelta): Scan {
    const measured = delta.map((splice) => ({ ...splice, insert: splice.insert.map(metricsOf) }));
    return new Scan(applyDelta(this.lines, delta), this.dialect, applyDelta(this.metrics, measured));
  }

  text(line: number): string {
    return line < 1 ? '' : (this.lines[line - 1] ?? '');
  }

  /** Lines with one key look alike, but may still differ in meaning. 0 for a blank line or none. */
  key(line: number): number {
    return this.#metricsAt(line).key;
  }

  /** The number of letters and digits in the line, which measures how much an equal line proves. */
  weight(line: number): number {
    return this.#metricsAt(line).weight;
  }

  indent(line: number): number {
    return this.#metricsAt(line).indent;
  }

  /** The nearest non-blank line below (1) or above (-1). Past the ends it is `count + 1` or 0. */
  neighbour(line: number, step: 1 | -1): number {
    let next = line + step;
    while (next >= 1 && next <= this.count && this.key(next) === 0) next += step;
    return next;
  }

  /** Whether no other line has this line's key. */
  isUnique(line: number): boolean {
    return this.occurrences(this.key(line)) === 1;
  }

  occurrences(key: number): number {
    if (!this.#occurrences) {
      this.#occurrences = new Map();
      for (const each of this.metrics)
        this.#occurrences.set(each.key, (this.#occurrences.get(each.key) ?? 0) + 1);
    }
    return this.#occurrences.get(key) ?? 0;
  }

  /** The commonest width by which a line is indented under the one above. */
  get indentStep(): number {
    return (this.#indentStep ??= this.#commonestStep());
  }

  /** The lexer's state at the end of the line. */
  state(line: number): LexerState {
    const states = this.#states;
    while (states.length <= Math.min(line, this.count)) {
      states.push(
        stateAfter(this.text(states.length), states[states.length - 1] ?? NOTHING_OPEN, this.dialect),
      );
    }
    return states[line] ?? NOTHING_OPEN;
  }

  tokens(line: number): readonly Token[] {
    let tokens = this.#tokens.get(line);
    if (!tokens)
      this.#tokens.set(line, (tokens = tokensOf(this.text(line), this.state(line - 1), this.dialect)));
    return tokens;
  }

  features(line: number): Features {
    let features = this.#features.get(line);
    if (!features) this.#features.set(line, (features = wordFeatures(this.text(line))));
    return features;
  }

  #metricsAt(line: number): LineMetrics {
    return line < 1 ? BLANK : (this.metrics[line - 1] ?? BLANK);
  }

  #commonestStep(): number {
    const votes = new Array<number>(WIDEST_INDENT + 1).fill(0);
    for (let line = 2; line <= this.count; line++) {
      const step = this.indent(line) - this.indent(line - 1);
      if (step > 0 && step <= WIDEST_INDENT && this.key(line - 1) !== 0) votes[step] = (votes[step] ?? 0) + 1;
    }
    return votes.indexOf(Math.max(...votes));
  }
}
