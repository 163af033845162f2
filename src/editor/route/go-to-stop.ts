import type { PlacedStop } from '../../study/plan/route-progress';
import { showSavedLines } from '../changes/snapshot-documents';
import { reveal } from '../common/reveal-lines';
import { goToSegment } from '../plan/go-to-segment';
import type { Root } from '../workspace/root';

/** Opens the stop at its first unread line, a finished one at its start, and one that is gone as it was saved. */
export async function goToStop(root: Root, stop: PlacedStop): Promise<void> {
  if (stop.state === 'gone') return showSavedLines(root, stop.anchor);
  const segment = await root.study.suggestions.firstOf([stop]);
  if (segment) await goToSegment(root, segment);
  else await reveal(root.uriOf(stop.path), stop.range, { takeFocus: true });
}
