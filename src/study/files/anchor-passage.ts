import type { Anchor } from '../../core/journal/fields';
import { symbolAround } from '../../core/outline/outline';
import type { Passage } from '../../core/text/source';
import type { History } from '../ports/history';
import type { Outlines } from './outlines';
import type { Snapshots } from './snapshots';

/** The fields that an event keeps of a passage. */
export interface Anchored {
  readonly anchor: Anchor;
  readonly symbol?: string;
  readonly commit?: string;
}

/** Anchors the passage. Its snapshot is on disk when this returns. */
export async function anchorPassage(
  { source, range }: Passage,
  files: { snapshots: Snapshots; outlines: Outlines },
  history: History,
): Promise<Anchored> {
  return {
    anchor: await files.snapshots.anchor(source, range),
    symbol: symbolAround(await files.outlines.of(source), range)?.qualifiedName,
    commit: await history.head(source.path),
  };
}
