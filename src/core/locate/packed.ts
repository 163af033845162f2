import type { Alignment } from './align';
import { Scopes, type PackedScopes } from './definitions/scopes';
import { Links, type PackedLinks } from './matching/line-links';
import type { Version } from './version';

/** An alignment without its versions. Plain data, so that it can cross threads. */
export interface PackedAlignment extends Pick<Alignment, 'definitions' | 'unmatchedAfter'> {
  readonly links: PackedLinks;
  readonly scopes: PackedScopes;
}

export function pack({
  before,
  after,
  links,
  scopes,
  definitions,
  unmatchedAfter,
}: Alignment): PackedAlignment {
  return {
    links: links.pack(before.scan.count, after.scan.count),
    scopes: scopes.pack(before.scan.count),
    definitions,
    unmatchedAfter,
  };
}

/** The versions must have the texts and outlines that were aligned. */
export function unpack(packed: PackedAlignment, before: Version, after: Version): Alignment {
  return {
    ...packed,
    before,
    after,
    links: Links.unpack(packed.links),
    scopes: Scopes.unpack(packed.scopes),
  };
}
