import { hasLine, lengthOf, type LineRange } from '../text/line-range';

interface Stop {
  readonly path: string;
  readonly range?: LineRange;
  readonly unread: readonly LineRange[];
}

/**
 * The stop that the cursor is in, and the one to go on to: the one after it or, from elsewhere, after the one that was
 * `left`. Failing that, it is the first other that is not all read. Stops whose code is gone are passed over.
 */
export function stopsAround<T extends Stop>(
  stops: readonly T[],
  cursor: { readonly path: string; readonly line: number } | undefined,
  left?: T,
): { here?: T; next?: T } {
  const present = stops.filter(({ range }) => range);
  const size = ({ range }: T): number => (range ? lengthOf(range) : 0);
  const [here] = present
    .filter(({ path, range }) => path === cursor?.path && range && hasLine(range, cursor.line))
    .sort((a, b) => size(a) - size(b));
  const from = here ?? left;
  const following = from && stops.slice(stops.indexOf(from) + 1).find(({ range }) => range);
  return { here, next: following ?? present.find((stop) => stop !== here && stop.unread.length > 0) };
}
