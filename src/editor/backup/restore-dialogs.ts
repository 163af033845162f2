import * as vscode from 'vscode';
import { joinSentences } from '../../core/text/display-text';
import type { Backups, BackupMatch } from '../../study/backup/backups';
import type { Backup } from '../../study/ports/backups';
import { l10n } from '../common/l10n';
import { inform, withStatusProgress } from '../common/notifications';
import { showError, withRetry } from '../common/error-reporting';
import { withoutLinks } from '../common/escape-text';
import type { Root } from '../workspace/root';

interface Destination {
  readonly root: Root;
  readonly backups: Backups;
}

/** Offers to restore the backup, and returns whether the reader answered. */
export async function offer(to: Destination, { backup, by }: BackupMatch): Promise<boolean> {
  const [yes, no] = [l10n.t('Restore'), l10n.t('Start Afresh')];
  const [name, time, place] = [to.root.name, savedTime(backup), backup.paths[0] ?? backup.id];
  const sentence =
    by === 'path'
      ? l10n.t('The Peruse journal of {0} is gone. Restore its backup from {1}?', name, time)
      : l10n.t(
          'Peruse has a backup from {0} of a journal on this repository, then at {1}. Restore it in {2}?',
          time,
          place,
          name,
        );
  const chosen = await vscode.window.showWarningMessage(withoutLinks(sentence), yes, no);
  if (chosen === yes) return restore(to, backup);
  if (chosen === no) await to.backups.decline(backup).catch(showError);
  return chosen !== undefined;
}

/** Restores the backup. Returns false if that failed and the reader gave up. */
export function restore({ root, backups }: Destination, backup: Backup): Promise<boolean> {
  return withRetry(async () => {
    const { beside } = await withStatusProgress(l10n.t('Restoring the journal'), () =>
      backups.restore(backup),
    );
    root.study.changes.publish({ kind: 'snapshots' });
    const done = l10n.t('Restored the journal and the notes of {0}.', root.name);
    const both = l10n.t('Where a note differed from its backup, both are now in the notes folder.');
    inform(joinSentences([done, beside > 0 && both]));
  });
}

export function savedTime({ savedAt }: Backup): string {
  return new Date(savedAt).toLocaleString(l10n.language(), { dateStyle: 'medium', timeStyle: 'short' });
}
