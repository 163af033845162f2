import { normalize } from './lines';

/** How far to look for the NUL byte that tells a binary file. Git looks as far. */
const SNIFF_BYTES = 8000;

/**
 * A saved file's normalized text: by byte-order mark, else as valid UTF-8, else as GB18030. Undefined for
 * a binary file.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decode('utf-16le', bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decode('utf-16be', bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return decode('utf-8', bytes);
  if (bytes.subarray(0, SNIFF_BYTES).includes(0)) return undefined;
  try {
    return decode('utf-8', bytes, true);
  } catch {
    return decode('gb18030', bytes);
  }
}

function decode(encoding: string, bytes: Uint8Array, fatal = false): string {
  return normalize(new TextDecoder(encoding, { fatal }).decode(bytes));
}
