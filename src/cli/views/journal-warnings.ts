import type { BackupMatch } from '../../study/backup/backups';
import type { Damage, Journal } from '../../study/journal';
import { count } from './format-text';

export const NEWER_EVENTS = 'A newer Peruse wrote part of this journal. Update Peruse to see all of it.';

/** At most one line for each kind of trouble, however much of it there is. */
export function journalWarnings({ damage, hasNewerEvents }: Journal): string[] {
  const [first] = damage;
  const more = damage.length > 1 ? ` and ${count(damage.length - 1, 'more place')}` : '';
  return [
    ...(first
      ? [`Skipped damage at ${damagePlace(first)} (${first.cause})${more}. See "peruse doctor".`]
      : []),
    ...(hasNewerEvents ? [NEWER_EVENTS] : []),
  ];
}

export function damagePlace({ file, line }: Damage): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function backupNotice({ backup, by }: BackupMatch): string {
  const news =
    by === 'path'
      ? `This project's journal was lost, and its backup from ${savedTime(backup)} is safe.`
      : `This repository has a backup from ${savedTime(backup)}, made at ${backup.paths[0] ?? backup.id}.`;
  return `${news} "peruse backup restore" restores it.`;
}

export function savedTime({ savedAt }: { readonly savedAt: string }): string {
  return savedAt.slice(0, 16).replace('T', ' ');
}
