import type { CommandContext } from './command';

/**
 * Where the journal is kept in git, copies in what a pull brought before `work`, and exports what `work`
 * recorded after it. If either fails, the live journal is unharmed and the command goes on.
 */
export async function withSharing<T>(
  { study, terminal }: CommandContext,
  work: () => Promise<T>,
): Promise<T> {
  const consequence = 'The journal in git is not up to date.';
  await terminal.warnIfRefused(study.sharing.importNew(), consequence);
  for (const { file, cause } of study.sharing.damage) terminal.warn(`Skipped ${file} (${cause}).`);
  const before = study.journal.log.size;
  try {
    return await work();
  } finally {
    if (study.journal.log.size > before) await terminal.warnIfRefused(study.sharing.exportNew(), consequence);
  }
}
