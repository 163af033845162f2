import { Refusal } from '../core/refusal';
import type { Study } from '../study/study';
import type { Terminal } from './terminal/terminal';

/**
 * Where the journal is kept in git, copies in what a pull brought before `work`, and exports what `work`
 * recorded after it. If either fails, the live journal is unharmed and the command goes on.
 */
export async function withSharing<T>(study: Study, terminal: Terminal, work: () => Promise<T>): Promise<T> {
  const attempt = (exchange: Promise<void>): Promise<void> =>
    exchange.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      terminal.warn(`The journal in git is not up to date. ${error.message}`);
    });

  await attempt(study.sharing.importNew());
  for (const { file, cause } of study.sharing.damage) terminal.warn(`Skipped ${file} (${cause}).`);
  const before = study.journal.log.size;
  try {
    return await work();
  } finally {
    if (study.journal.log.size > before) await attempt(study.sharing.exportNew());
  }
}
