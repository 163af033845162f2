import type { MapLink } from '../../core/map/code-map';
import type { Box } from './layout';

export interface Position {
  readonly current: string;
  /** The node that the reader came from. */
  readonly previous?: string;
}

/**
 * The node that an arrow key leads to. Left and right follow a link: back to the previous node, or else to the nearest.
 * Up and down go through `boxes` in order, and so reach every node. Undefined for any other key.
 */
export function nodeAfterKey(
  key: string,
  { current, previous }: Position,
  boxes: readonly Pick<Box, 'id' | 'column' | 'y'>[],
  links: readonly Pick<MapLink, 'from' | 'to'>[],
): string | undefined {
  const index = boxes.findIndex(({ id }) => id === current);
  const here = boxes[index];
  if (!here) return undefined;
  if (key === 'ArrowUp' || key === 'ArrowDown')
    return boxes[index + (key === 'ArrowUp' ? -1 : 1)]?.id ?? current;
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return undefined;
  const direction = key === 'ArrowLeft' ? -1 : 1;
  const linked = links.flatMap(({ from, to }) => (from === current ? to : to === current ? from : []));
  const ahead = boxes
    .filter(({ id, column }) => linked.includes(id) && (column - here.column) * direction > 0)
    .sort((a, b) => (a.column - b.column) * direction || Math.abs(a.y - here.y) - Math.abs(b.y - here.y));
  return (ahead.find(({ id }) => id === previous) ?? ahead[0] ?? here).id;
}
