import { applyDelta, type LineDelta } from '../../text/delta';
import { bagOfWords, type Bag } from './bag';
import { countWhile } from './bisect';
import type { Dialect } from './dialect';
import { Profile } from './profile';
import type { Unfinished } from './segments';
import { NOTHING_OPEN, stateAfter } from './state';
import { Statements } from './statements';
import { stretchesOf, type Stretch } from './stretches';
import { tokensOf, type Token } from './tokens';

const WIDEST_INDENT = 8;

/** What comparing needs to know of a text's lines. All but the profile is worked out on first use. */
export class Scan {
  readonly count: number;
  readonly statements = new Statements(this);
  readonly #profile: Profile;
  readonly #states = [NOTHING_OPEN];
  readonly #tokens = new Map<number, Token[]>();
  readonly #bags = new Map<number, Bag>();
  #indentStep: number | undefined;
  #sortedKeys: Int32Array | undefined;

  /** What `stretches` keep from a `base` is not read again. */
  constructor(
    readonly lines: readonly string[],
    readonly dialect: Dialect,
    private readonly base?: Scan,
    readonly stretches: readonly Stretch[] = [{ start: 1, end: lines.length, shift: undefined }],
  ) {
    this.count = lines.length;
    this.#profile = new Profile(lines.length);
    for (const { start, end, shift } of stretches) {
      if (base && shift !== undefined) this.#profile.copy(base.#profile, start, end, shift);
      else for (let line = start; line <= end; line++) this.#profile.measure(line, this.text(line));
    }
  }

  edited(delta: LineDelta): Scan {
    const lines = applyDelta(this.lines, delta);
    return new Scan(lines, this.dialect, this, stretchesOf(delta, lines.length));
  }

  text(line: number): string {
    return line < 1 ? '' : (this.lines[line - 1] ?? '');
  }

  /** Lines with one key look alike, but may still differ in meaning. 0 for a blank line or none. */
  key(line: number): number {
    return this.#profile.key(line);
  }

  /** The number of letters and digits. */
  weight(line: number): number {
    return this.#profile.weight(line);
  }

  indent(line: number): number {
    return this.#profile.indent(line);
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
    const keys = (this.#sortedKeys ??= new Int32Array(this.count).map((_, at) => this.key(at + 1)).sort());
    const below = (limit: number): number => countWhile(keys.length, (at) => (keys[at] ?? limit) < limit);
    return below(key + 1) - below(key);
  }

  /** The commonest width by which a line is indented under the one above. */
  get indentStep(): number {
    return (this.#indentStep ??= this.base?.indentStep ?? this.#commonestStep());
  }

  /** What is unfinished at the end of the line. */
  state(line: number): Unfinished {
    if (line >= this.#states.length) this.#scanThrough(line);
    return this.#states[line] ?? NOTHING_OPEN;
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

  #scanThrough(last: number): void {
    const states = this.#states;
    let state = states.at(-1) ?? NOTHING_OPEN;
    for (const { start, end, shift } of this.stretches) {
      for (let line = Math.max(start, states.length); line <= Math.min(end, last); line++) {
        const kept =
          this.base && shift !== undefined ? this.base.#stateFollowing(state, line - shift) : undefined;
        state = kept ?? stateAfter(this.text(line), state, this.dialect);
        states.push(state);
      }
    }
  }

  /** The state at the end of a line, if it begins in this one. */
  #stateFollowing({ enclosure, hole }: Unfinished, line: number): Unfinished | undefined {
    const above = this.state(line - 1);
    return above.enclosure === enclosure && above.hole === hole ? this.state(line) : undefined;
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
