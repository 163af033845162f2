const TAB_WIDTH = 8;
const LARGEST = 0xffff;

/**
 * The key, the weight and the indent of each line, which do not depend on the lines around it. All are 0 past the
 * ends.
 */
export class LineMetrics {
  /** For each line its key, and then its weight and its indent in one number. */
  readonly #cells: Int32Array;

  constructor(lines: readonly string[]) {
    this.#cells = new Int32Array(2 * lines.length + 4);
    lines.forEach((text, at) => this.#measure(at + 1, text));
  }

  /**
   * A hash of the line that ignores white space, the kind of quote, and a final comma or semicolon. It is 0 for a
   * blank line.
   */
  key(line: number): number {
    return this.#cells[2 * line] ?? 0;
  }

  weight(line: number): number {
    return (this.#cells[2 * line + 1] ?? 0) >>> 16;
  }

  indent(line: number): number {
    return (this.#cells[2 * line + 1] ?? 0) & LARGEST;
  }

  /** Runs for every line of every version, so it reads each character once and allocates nothing. */
  #measure(line: number, text: string): void {
    let at = 0;
    let indent = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === 32) indent++;
      else if (code === 9) indent += TAB_WIDTH;
      else break;
    }
    let hash = 0;
    let key = 0;
    let weight = 0;
    let isBlank = true;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isLetterOrDigit(code)) weight++;
      else if (code === 32 || (code >= 9 && code <= 13) || (code > 127 && /\s/.test(text.charAt(at))))
        continue;
      else if (code > 127) weight += 2;
      isBlank = false;
      hash = (Math.imul(hash, 0x01000193) + (code === 39 ? 34 : code)) | 0;
      if (code !== 44 && code !== 59) key = hash;
    }
    this.#cells[2 * line] = isBlank ? 0 : Math.imul(key, 0x9e3779b1) >>> 2 || 1;
    this.#cells[2 * line + 1] = (Math.min(weight, LARGEST >> 1) << 16) | Math.min(indent, LARGEST);
  }
}

/** For ASCII only. */
export function isLetterOrDigit(code: number): boolean {
  return ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);
}
