import { applyDelta, type LineDelta } from '../../text/delta';
import { bagOfWords, type Bag } from './bag';
import type { Dialect } from './dialect';
import { emptyProfile, profileLine, type Profile } from './profile';
import { START, stateAfter, type ScanState } from './state';
import { stretchesOf } from './stretches';
import { tokensOf, type Token } from './tokens';

/** What comparing needs to know of a text's lines. All but the profile is worked out on first use. */
export class Scan {
  readonly count: number;
  readonly #profile: Profile;
  readonly #origin: { scan: Scan; delta: LineDelta } | undefined;
  readonly #states = [START];
  readonly #tokens = new Map<number, Token[]>();
  readonly #bags = new Map<number, Bag>();
  #indentStep: number | undefined;
  #linesByKey: Map<number, number> | undefined;

  constructor(
    readonly lines: readonly string[],
    readonly dialect: Dialect,
    origin?: { scan: Scan; delta: LineDelta },
  ) {
    this.count = lines.length;
    this.#origin = origin;
    this.#profile = emptyProfile(lines.length);
    for (const { start, end, shift } of stretchesOf(origin?.delta, lines.length)) {
      if (origin && shift !== undefined) {
        for (const column of ['keys', 'weights', 'indents'] as const) {
          this.#profile[column].set(
            origin.scan.#profile[column].subarray(start - shift, end - shift + 1),
            start,
          );
        }
      } else for (let line = start; line <= end; line++) profileLine(this.#profile, line, this.text(line));
    }
  }

  /** The scan of this text with the delta applied. It reads only the inserted lines. */
  edited(delta: LineDelta): Scan {
    return new Scan(applyDelta(this.lines, delta), this.dialect, { scan: this, delta });
  }

  text(line: number): string {
    return this.lines[line - 1] ?? '';
  }

  /** Lines with one key look alike, but may still differ in meaning. 0 for a blank line or none. */
  key(line: number): number {
    return this.#profile.keys[line] ?? 0;
  }

  weight(line: number): number {
    return this.#profile.weights[line] ?? 0;
  }

  indent(line: number): number {
    return this.#profile.indents[line] ?? 0;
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
    if (this.#origin) return this.#profile.keys.reduce((count, other) => count + (other === key ? 1 : 0), 0);
    if (!this.#linesByKey) {
      this.#linesByKey = new Map();
      for (const other of this.#profile.keys)
        this.#linesByKey.set(other, (this.#linesByKey.get(other) ?? 0) + 1);
    }
    return this.#linesByKey.get(key) ?? 0;
  }

  /** The commonest width by which a line is indented under the one above. */
  get indentStep(): number {
    if (this.#origin) return this.#origin.scan.indentStep;
    if (this.#indentStep === undefined) {
      const votes = new Array<number>(9).fill(0);
      for (let line = 2; line <= this.count; line++) {
        const step = this.indent(line) - this.indent(line - 1);
        if (step > 0 && step < votes.length && this.key(line - 1) !== 0) votes[step] = (votes[step] ?? 0) + 1;
      }
      this.#indentStep = votes.indexOf(Math.max(...votes));
    }
    return this.#indentStep;
  }

  /** The state at the end of the line. */
  state(line: number): ScanState {
    const states = this.#states;
    if (line < states.length) return states[line] ?? START;
    for (const { start, end, shift } of stretchesOf(this.#origin?.delta, this.count)) {
      for (let next = Math.max(start, states.length); next <= Math.min(end, line); next++) {
        const above = states[next - 1] ?? START;
        const known = shift === undefined ? undefined : this.#origin?.scan;
        states.push(
          known && known.state(next - (shift ?? 0) - 1).enclosure?.start === above.enclosure?.start
            ? known.state(next - (shift ?? 0))
            : stateAfter(this.text(next), this.indent(next), above, this.dialect),
        );
      }
    }
    return states[line] ?? START;
  }

  tokens(line: number): readonly Token[] {
    let tokens = this.#tokens.get(line);
    if (!tokens)
      this.#tokens.set(line, (tokens = tokensOf(this.text(line), this.state(line - 1), this.dialect)));
    return tokens;
  }

  bag(line: number): Bag {
    let bag = this.#bags.get(line);
    if (!bag) this.#bags.set(line, (bag = bagOfWords(this.text(line))));
    return bag;
  }
}
