import { hasLine, lengthOf, type LineRange } from '../text/line-range';

interface Stop {
  readonly path: string;
  readonly range?: LineRange;
  readonly unread: readonly LineRange[];
}

/**
 * The stop that the cursor is in, and the one to go on to: the following one or, from the last and from elsewhere,
 * the first other that is not all read. Stops whose code is gone are passed over.
 */
export function stopsAround<T extends Stop>(
  stops: readonly T[],
  cursor: { readonly path: string; readonly line: number } | undefined,
): { here?: T; next?: T } {
  const present = stops.filter(({ range }) => range);
  const size = ({ range }: T): number => (range ? lengthOf(range) : 0);
  const [here] = present
    .filter(({ path, range }) => path === cursor?.path && range && hasLine(range, cursor.line))
    .sort((a, b) => size(a) - size(b));
  const following = here && present[present.indexOf(here) + 1];
  return { here, next: following ?? present.find((stop) => stop !== here && stop.unread.length > 0) };
}
