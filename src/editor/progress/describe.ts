import { l10n } from 'vscode';
import { formatPercent, type Tally } from '../../core/reading/tally';

/** `1198/3289 read (36.4%) · 40 explained`, and the changed lines if there are any. */
export function describeTally({ lines, read, changed, explained }: Tally, { isBrief = false } = {}): string {
  return [
    isBrief
      ? l10n.t('{0}/{1} read', read, lines)
      : l10n.t('{0}/{1} read ({2})', read, lines, formatPercent(read, lines)),
    l10n.t('{0} explained', explained),
    changed > 0 && l10n.t('{0} changed', changed),
  ]
    .filter(Boolean)
    .join(' · ');
}
