import type { Dialect } from './dialect';
import { segmentsOf, type Unfinished } from './segments';

export const NOTHING_OPEN: Unfinished = { enclosure: undefined, hole: undefined, continued: false };

const DANGLING = new Set('([{,\\=+%');

/** What is unfinished at the end of a line. Most lines change nothing, and are not split to find that out. */
export function stateAfter(line: string, above: Unfinished, dialect: Dialect): Unfinished {
  const isPlain = !above.enclosure && !above.hole && !dialect.multilineOpener.test(line);
  const { enclosure, hole } = isPlain ? above : segmentsOf(line, above, dialect);
  const continued = dialect.traits.has('python') && DANGLING.has(line.charAt(line.length - 1));
  const isSame = enclosure === above.enclosure && hole === above.hole && continued === above.continued;
  return isSame ? above : { enclosure, hole, continued };
}
