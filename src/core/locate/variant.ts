import { applyDelta, type LineDelta } from '../text/delta';
import { align, type Alignment } from './align';
import { versionOf } from './version';

/** The alignment whose `before` is `base.before` with a small delta applied. */
export function alignVariant(base: Alignment, delta: LineDelta): Alignment {
  return align(versionOf(base.before.path, applyDelta(base.before.lines, delta), []), base.after);
}
