// The only place where bytes become text. The libraries load only for a file that is not Unicode.
import { Refusal } from '../refusal';

/** How far to look for the NUL byte that tells a binary file. Git looks as far. */
const SNIFF_BYTES = 8000;
/** Below this, chardet takes a few Chinese characters, or a Russian comment, for Latin-1. */
const CERTAIN = 100;

const BYTE_ORDER_MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

export function isBinary(bytes: Uint8Array): boolean {
  const text = markedEncoding(bytes) ? unicodeText(bytes.subarray(0, SNIFF_BYTES)) : undefined;
  return text?.includes('\0') ?? bytes.subarray(0, SNIFF_BYTES).includes(0);
}

/** By its byte-order mark, or else as UTF-8. Undefined if it is neither, unless damage is to be `tolerated`. */
export function unicodeText(bytes: Uint8Array, damage?: 'tolerated'): string | undefined {
  const marked = markedEncoding(bytes);
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: !marked && !damage, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Bytes that the encoding does not have become U+FFFD. Undefined if there is no such encoding. */
export async function legacyText(bytes: Uint8Array, encoding: string): Promise<string | undefined> {
  const { default: iconv } = await import('iconv-lite');
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : undefined;
}

/** The encoding that chardet is sure of, if there is just one. */
export async function certainEncoding(bytes: Uint8Array): Promise<string | undefined> {
  const { default: chardet } = await import('chardet');
  const [only, rival] = chardet.analyse(bytes).filter(({ confidence }) => confidence >= CERTAIN);
  return rival ? undefined : only?.name;
}

/** Refuses a name that is no encoding's. */
export async function checkEncoding(name: string): Promise<void> {
  if ((await legacyText(new Uint8Array(), name)) === undefined)
    throw new Refusal(
      'Peruse knows no encoding named {0}. Try one such as gbk, shift_jis or windows-1252.',
      name,
    );
}

function markedEncoding(bytes: Uint8Array): string | undefined {
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) =>
    mark.every((byte, at) => bytes[at] === byte),
  )?.[0];
}
