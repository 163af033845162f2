import { bracketBalance } from './blocks';
import type { Scan } from './scan';
import { splitLine } from './line-parts';

const BRACKET = /[()[\]{}]/;
const DEFINITION = /^\s*(?:(?:async\s+)?def|class)\s/;

const statementsByScan = new WeakMap<Scan, Statements>();

export function statementsOf(scan: Scan): Statements {
  const statements = statementsByScan.get(scan) ?? new Statements(scan);
  statementsByScan.set(scan, statements);
  return statements;
}

/**
 * Finds statements and their nesting in a language where indentation has meaning. It reads no further up than it
 * must.
 */
class Statements {
  /** For each line, how many brackets are open at its end. */
  readonly #brackets = new Map<number, number>();
  readonly #nestings = new Map<number, number>();

  constructor(private readonly scan: Scan) {}

  /** Whether the line goes on with a statement: in brackets, in a string, or after a backslash. */
  continues(line: number): boolean {
    const { scan } = this;
    if (scan.state(line - 1).enclosure) return true;
    if (!scan.dialect.traits.has('python') || this.#defines(line)) return false;
    return scan.text(line - 1).endsWith('\\') || this.#bracketsAfter(line - 1) > 0;
  }

  /** How many blocks hold the line's statement, inside the nearest definition, whatever the indent's width. */
  nesting(line: number): number {
    let start = line;
    while (!this.#nestings.has(start) && start > 1 && this.continues(start)) start--;
    const nesting = this.#nestings.get(start) ?? this.#blocksAround(start);
    this.#nestings.set(start, nesting).set(line, nesting);
    return nesting;
  }

  #blocksAround(start: number): number {
    const { scan } = this;
    let depth = this.#depth(start);
    let blocks = 0;
    for (let line = scan.neighbour(start, -1); line >= 1 && depth > 0; line = scan.neighbour(line, -1)) {
      const known = this.#nestings.get(line);
      const isAbove = known === undefined ? this.#depth(line) < depth : this.#depth(line) <= depth;
      if (!isAbove || /^\s*#/.test(scan.text(line)) || this.continues(line)) continue;
      if (this.#depth(line) === depth) return blocks + (known ?? 0);
      if (this.#defines(line)) break;
      depth = this.#depth(line);
      blocks++;
    }
    return blocks;
  }

  /** The line's indent. A YAML list item counts as deeper, since it may or may not be indented under its key. */
  #depth(line: number): number {
    const text = this.scan.text(line);
    const indent = this.scan.indent(line);
    return text[indent] === '-' && text[indent + 1] === ' ' ? indent + 1 : indent;
  }

  /**
   * The brackets open after the line. Counting starts at the nearest definition, so an unclosed one reaches no
   * further.
   */
  #bracketsAfter(line: number): number {
    let first = line;
    while (first >= 1 && !this.#brackets.has(first) && !this.#defines(first + 1)) first--;
    let open = this.#defines(first + 1) ? 0 : (this.#brackets.get(first) ?? 0);
    for (let next = first + 1; next <= line; next++) {
      open = Math.max(0, open + this.#balance(next));
      this.#brackets.set(next, open);
    }
    return open;
  }

  #balance(line: number): number {
    const { scan } = this;
    const text = scan.text(line);
    if (!BRACKET.test(text)) return 0;
    let balance = 0;
    for (const part of splitLine(text, scan.state(line - 1), scan.dialect).parts) {
      if (part.kind === 'code') balance += bracketBalance(part.text);
    }
    return balance;
  }

  #defines(line: number): boolean {
    return DEFINITION.test(this.scan.text(line)) && !this.scan.state(line - 1).enclosure;
  }
}
