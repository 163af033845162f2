import { l10n } from 'vscode';
import { formatPercent, formatShare, type Tally } from '../../core/reading/tally';

/** How much room there is: a row for a function, a row for a file or a folder, or a tooltip. */
export type Room = 'function' | 'file' | 'full';

/** `1198/3289 read (36.4%) · 40 explained`, and the changed lines if there are any. */
export function describeTally({ lines, read, changed, explained }: Tally, room: Room = 'full'): string {
  const shares = {
    function: `${read}/${lines}`,
    file: formatShare(read, lines),
    full: l10n.t('{0}/{1} read ({2})', read, lines, formatPercent(read, lines)),
  };
  return [shares[room], l10n.t('{0} explained', explained), changed > 0 && l10n.t('{0} changed', changed)]
    .filter(Boolean)
    .join(' · ');
}
