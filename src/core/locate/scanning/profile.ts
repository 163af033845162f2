/** Three numbers for each line, indexed by line number. They do not depend on the lines around it. */
export interface Profile {
  /** A hash without white space, the kind of quote and a final comma or semicolon. 0 for a blank line. */
  readonly keys: Int32Array;
  /** The number of letters and digits: how much an equal line proves. */
  readonly weights: Int32Array;
  readonly indents: Int32Array;
}

const TAB_WIDTH = 8;

export function emptyProfile(lineCount: number): Profile {
  const size = lineCount + 1;
  const all = new Int32Array(3 * size);
  return {
    keys: all.subarray(0, size),
    weights: all.subarray(size, 2 * size),
    indents: all.subarray(2 * size),
  };
}

/** Runs for every line of every version, so it reads each character once and allocates nothing. */
export function profileLine(profile: Profile, line: number, text: string): void {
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
    if (code === 32 || (code >= 9 && code <= 13) || (code > 127 && /\s/.test(text.charAt(at)))) continue;
    isBlank = false;
    hash = Math.imul(hash ^ (code === 39 ? 34 : code), 0x01000193) + 0x3c6ef372;
    hash ^= hash >>> 15;
    if (code !== 44 && code !== 59) key = hash;
    const letter = code | 32;
    if ((letter >= 97 && letter <= 122) || (code >= 48 && code <= 57)) weight++;
    else if (code > 127) weight += 2;
  }
  profile.keys[line] = isBlank ? 0 : key >>> 2 || 1;
  profile.weights[line] = weight;
  profile.indents[line] = indent;
}
