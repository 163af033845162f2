import { diffArrays } from 'diff';
import type { Version } from './version';

/** Which lines of one version became which lines of another. */
export interface Alignment {
  readonly before: Version;
  readonly after: Version;
  readonly landings: ReadonlyMap<number, { readonly line: number; readonly edited: boolean }>;
}

export function align(before: Version, after: Version): Alignment {
  const landings = new Map<number, { line: number; edited: boolean }>();
  const trimmed = (version: Version): string[] => version.lines.map((line) => line.trim());
  let from = 1;
  let to = 1;
  let removed = 0;
  for (const change of diffArrays(trimmed(before), trimmed(after), { maxEditLength: 2000 }) ?? []) {
    for (let i = 0; i < change.count; i++) {
      if (change.removed) from++;
      else if (!change.added) landings.set(from++, { line: to++, edited: false });
      else if (removed === change.count) landings.set(from - removed + i, { line: to++, edited: true });
      else to++;
    }
    removed = change.removed ? change.count : 0;
  }
  return { before, after, landings };
}
