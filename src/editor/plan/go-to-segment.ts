import { reasonText } from '../../core/plan/route-wording';
import type { Suggestion } from '../../study/plan/suggestions';
import { asRow } from '../common/escape-text';
import { flash } from '../common/notifications';
import { reveal } from '../common/reveal-lines';
import { settings } from '../common/settings';
import type { Root } from '../workspace/root';
import { segmentName } from './segment-and-goal-labels';

/** Tracks the file, and puts the cursor on the first unread line, since attention is spent from the cursor down. */
export async function goToSegment(root: Root, segment: Suggestion): Promise<void> {
  const { path, range, unread, reason } = segment;
  await root.study.targets.track(path);
  await reveal(root.uriOf(path), { ...range, start: unread[0]?.start ?? range.start }, { takeFocus: true });
  flash(`${segmentName(segment)} · ${asRow(reasonText(reason, settings.language()))}`);
}
