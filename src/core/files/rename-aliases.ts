import { addTo } from '../group-by';
import type { Fold } from '../journal/log';

export interface Rename {
  readonly from: string;
  readonly to: string;
}

/** For each renamed file or folder, its other names. They lead both ways, as branches do. */
export type Aliases = Map<string, string[]>;

/** Moving a folder into itself gives a file endless names, so the search stops at this many. */
const MAX_NAMES = 64;

export const aliasesFold: Fold<Aliases, 'rename'> = {
  types: ['rename'],
  start: () => new Map(),
  apply(aliases, { from, to }) {
    addTo(aliases, from, to);
    addTo(aliases, to, from);
  },
};

/** Every name that the file or folder may have gone by, nearest first, starting with the given one. */
export function namesOf(aliases: Aliases, path: string): string[] {
  if (aliases.size === 0) return [path];
  const names = new Set([path]);
  for (const name of names) {
    for (let end = name.length; end > 0 && names.size < MAX_NAMES; end = name.lastIndexOf('/', end - 1)) {
      for (const other of aliases.get(name.slice(0, end)) ?? []) names.add(other + name.slice(end));
    }
  }
  return [...names];
}

/** Where most of the folder's renamed files went, if they kept their paths within it. */
export function movedFolder(folder: string, renames: readonly Rename[]): string | undefined {
  const votes = new Map<string, number>();
  for (const { from, to } of renames) {
    const inner = from.slice(folder.length);
    if (!from.startsWith(`${folder}/`) || !to.endsWith(inner)) continue;
    const moved = to.slice(0, -inner.length);
    votes.set(moved, (votes.get(moved) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}
