import { CommanderError } from 'commander';
import { jsonText } from '../core/exchange/json';
import { messageOf, Refusal } from '../core/refusal';
import type { Study } from '../study/study';
import { UsageError } from './command';
import type { Host } from './host';
import { Places } from './places';
import { parseArguments, type Request } from './program';
import { withSharing } from './sharing';
import { Terminal } from './terminal/terminal';
import { journalWarnings } from './views/journal';

const EXIT = { done: 0, refused: 1, usage: 2, interrupted: 130 } as const;

/** Runs one command line, and returns its exit status. */
export async function run(argv: readonly string[], host: Host): Promise<number> {
  const terminal = new Terminal(host.streams, host.env);
  try {
    return await perform(parseArguments(argv, terminal), terminal, host);
  } catch (error) {
    // Commander has said what is wrong, or has printed the help or the version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    terminal.complain(messageOf(error));
    if (error instanceof UsageError) return EXIT.usage;
    if (!(error instanceof Refusal) && error instanceof Error && host.env.PERUSE_DEBUG) {
      terminal.err.print([error.stack ?? '']);
    }
    return EXIT.refused;
  }
}

async function perform({ command, args, options }: Request, terminal: Terminal, host: Host): Promise<number> {
  const project = host.openProject();
  const { study } = project;
  await study.journal.refresh();
  const call = { study, places: new Places(project), terminal, host };
  const outcome = command.examinesJournal
    ? await command.run(call, args, options)
    : await withSharing(study, terminal, async () => {
        for (const warning of journalWarnings(study.journal)) terminal.warn(warning);
        await followRenames(study, terminal);
        return command.run(call, args, options);
      });
  if (options.json) terminal.out.write(jsonText(outcome.json));
  else terminal.out.print(await outcome.text(terminal.out.width));
  await study.projector.saveLocations();
  if (outcome.failure !== undefined) terminal.complain(outcome.failure);
  if (terminal.wasInterrupted) return EXIT.interrupted;
  return outcome.failure === undefined ? EXIT.done : EXIT.refused;
}

/** A journal that cannot be written to can still be read. */
async function followRenames(study: Study, terminal: Terminal): Promise<void> {
  try {
    await study.renames.discover();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    terminal.warn(`A renamed file could not be followed. ${error.message}`);
  }
}
