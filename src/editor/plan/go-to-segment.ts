import type { Segment } from '../../study/plan/segments';
import { flash } from '../common/notifications';
import { reveal } from '../common/reveal-lines';
import type { Root } from '../workspace/root';
import { segmentName } from './segment-and-goal-labels';

/** Puts the cursor on the first unread line, since attention is spent from the cursor down. */
export async function goToSegment(root: Root, segment: Segment): Promise<void> {
  const { path, range, unread } = segment;
  await reveal(root.uriOf(path), { ...range, start: unread[0]?.start ?? range.start }, { takeFocus: true });
  flash(segmentName(segment));
}
