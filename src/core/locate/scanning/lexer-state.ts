import type { Dialect } from './dialect';
import { splitLine, type LexerState } from './line-parts';

export const NOTHING_OPEN: LexerState = { enclosure: undefined, interpolation: undefined, continued: false };

const DANGLING = new Set('([{,\\=+%');

/** The lexer's state at the end of a line. Most lines change nothing, and are not split to find that out. */
export function stateAfter(line: string, above: LexerState, dialect: Dialect): LexerState {
  const isPlain = !above.enclosure && !above.interpolation && !dialect.multilineOpener.test(line);
  const { enclosure, interpolation } = isPlain ? above : splitLine(line, above, dialect);
  const continued = dialect.traits.has('python') && DANGLING.has(line.charAt(line.length - 1));
  const isSame =
    enclosure === above.enclosure && interpolation === above.interpolation && continued === above.continued;
  return isSame ? above : { enclosure, interpolation, continued };
}
