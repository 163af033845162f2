import { dotted } from '../../core/notes/markdown-escaping';
import { formatPercent, type Tally } from '../../core/reading/tally';
import { l10n } from '../common/l10n';

/** `1198/3289 read (36.4%) · 40 explained`, and the changed lines if there are any. */
export function describeTally({ read, lines, explained, changed }: Tally): string {
  return dotted(
    l10n.t('{0}/{1} read ({2})', read, lines, formatPercent(read, lines)),
    l10n.t('{0} explained', explained),
    changed > 0 && l10n.t('{0} changed', changed),
  );
}
