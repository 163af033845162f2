import type { Version } from '../version';
import { renamingsOf } from './renamed-definitions';

/** The later qualified name of each earlier function or type that still exists. */
export type Counterparts = ReadonlyMap<string, string>;

/** Pairs definitions by name, and then by content where a name is gone. */
export function counterpartsOf(before: Version, after: Version): Counterparts {
  const counterparts = new Map<string, string>();
  const unpaired = new Set(after.outline.map(({ qualifiedName }) => qualifiedName));
  const pair = (old: string, now: string): void => {
    if (!counterparts.has(old) && unpaired.delete(now)) counterparts.set(old, now);
  };
  for (const { qualifiedName } of before.outline) pair(qualifiedName, qualifiedName);

  const gone = before.outline.filter(({ qualifiedName }) => !counterparts.has(qualifiedName));
  const added = after.outline.filter(({ qualifiedName }) => unpaired.has(qualifiedName));
  if (gone.length === 0 || added.length === 0) return counterparts;
  for (const { old, now } of renamingsOf(before, gone, after, added)) {
    pair(old.qualifiedName, now.qualifiedName);
    if (old.kind !== 'type' || counterparts.get(old.qualifiedName) !== now.qualifiedName) continue;
    const prefix = `${old.qualifiedName}.`;
    for (const { qualifiedName } of gone) {
      if (qualifiedName.startsWith(prefix))
        pair(qualifiedName, `${now.qualifiedName}.${qualifiedName.slice(prefix.length)}`);
    }
  }
  return counterparts;
}
