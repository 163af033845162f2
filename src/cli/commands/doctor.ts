import type { Command } from '../command';
import { backupNotice, damagePlace, NEWER_EVENTS } from '../views/journal-warnings';
import { count } from '../views/format-text';

export const doctor: Command = {
  usage: 'doctor',
  summary: 'Name each damaged journal line and missing snapshot',
  examples: [['doctor', 'changes nothing, and exits with 1 if it finds a problem']],
  examinesJournal: true,
  async run({ study, backups, terminal }) {
    const found = await terminal.withProgress('Checking snapshots', (show) => study.doctor.examine(show));
    const match = await backups.offer(true);
    const lost = match?.by === 'path' && backupNotice(match);
    if (match && !lost) terminal.warn(backupNotice(match));
    const hasLostFiles = await backups.hasLostFiles();
    const problems = [
      ...(lost ? [lost] : []),
      ...(hasLostFiles
        ? ['The backup has events that the journal lacks. "peruse backup restore" restores them.']
        : []),
      ...found.damage.map((damage) => `${damagePlace(damage)}: ${damage.cause}`),
      ...found.missingSnapshots.map(
        ({ snapshot, path }) => `Snapshot ${snapshot} of ${path} is missing or damaged.`,
      ),
      ...found.missingCards.map((id) => `The card ${id} has ratings, but the event that made it is missing.`),
    ];
    const checked = `Checked ${count(found.events, 'event')} and ${count(found.snapshots, 'snapshot')}.`;
    const isSound = problems.length === 0;
    return {
      json: { ok: isSound, ...found, isBackupAhead: Boolean(lost) || hasLostFiles },
      text: () => [
        ...problems,
        ...(found.hasNewerEvents ? [NEWER_EVENTS] : []),
        isSound ? `${checked} All is well.` : `${checked} Whatever is not named above still counts.`,
      ],
      failure: isSound ? undefined : `The journal has ${count(problems.length, 'problem')}.`,
    };
  },
};
