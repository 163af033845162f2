import { appendFileSync, writeFileSync } from 'node:fs';
import { format } from 'node:util';
import Mocha from 'mocha';
import { suite } from './suite';

/**
 * The editor calls this inside its extension host. Output and counts go through files, because what
 * becomes of the host's console differs from one editor to the next.
 */
export async function run(): Promise<void> {
  const log = (...args: unknown[]): void => appendFileSync(suite.logFile, `${format(...args)}\n`);
  Mocha.reporters.Base.consoleLog = log;
  process.setSourceMapsEnabled(true);

  // The limit only catches a hang.
  const mocha = new Mocha({ ui: 'bdd', timeout: 120_000, slow: 10_000, forbidOnly: Boolean(process.env.CI) });
  mocha.addFile(suite.bundle);
  const { passes, failures, pending } = await new Promise<Mocha.Stats>((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats as Mocha.Stats));
  }).catch((error: unknown) => {
    log(error);
    return { passes: 0, failures: 1, pending: 0 };
  });
  writeFileSync(suite.countsFile, JSON.stringify({ passed: passes, failed: failures, skipped: pending }));
}
