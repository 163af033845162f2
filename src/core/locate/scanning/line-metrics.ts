const TAB_WIDTH = 8;

/** The facts about a line that do not depend on the lines around it. */
export interface LineMetrics {
  /** A hash that ignores white space, the kind of quote, and a final comma or semicolon. It is 0 for a blank line. */
  readonly key: number;
  readonly weight: number;
  readonly indent: number;
}

/** It runs for every line of every version, so it reads each character once. */
export function metricsOf(text: string): LineMetrics {
  let at = 0;
  let indent = 0;
  for (; text[at] === ' ' || text[at] === '\t'; at++) indent += text[at] === ' ' ? 1 : TAB_WIDTH;
  let hash = 0;
  let key = 0;
  let weight = 0;
  let isBlank = true;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isLetterOrDigit(code)) weight++;
    else if (code === 32 || (code >= 9 && code <= 13) || (code > 127 && /\s/.test(text.charAt(at)))) continue;
    else if (code > 127) weight += 2;
    isBlank = false;
    hash = (Math.imul(hash, 0x01000193) + (code === 39 ? 34 : code)) | 0;
    if (code !== 44 && code !== 59) key = hash;
  }
  return { key: isBlank ? 0 : Math.imul(key, 0x9e3779b1) >>> 2 || 1, weight, indent };
}

/** For ASCII only. */
export function isLetterOrDigit(code: number): boolean {
  return ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);
}
