import { Command as Parser } from 'commander';
import { version } from '../../package.json';
import { withoutControls } from '../core/text/display-text';
import { UsageError, type Command, type CommonOptions } from './command';
import { COMMANDS } from './commands';
import type { Terminal } from './terminal/terminal';

const EXAMPLES = [
  ['route how a request is routed --save', 'find what to read, and make it your plan'],
  ['read src/agent.py:10-80', 'mark what you have read'],
  ['ask src/agent.py::Agent.reply', 'explain it, then check yourself'],
  ['review', 'go through the cards that are due'],
  ['help read', 'more on one command'],
] as const;

const REFERENCE = `
A place is FILE, FILE:LINE, FILE:START-END, FILE#L10-L20 or FILE::Class.method.
Every command takes --json. Exit status: 0 done, 1 refused, 2 wrong usage.`;

export interface Request {
  readonly command: Command;
  readonly args: readonly string[];
  readonly options: CommonOptions;
}

/** Throws a `CommanderError` once it has printed the help, the version, or what is wrong. */
export function parseArguments(argv: readonly string[], terminal: Terminal): Request {
  const program = new Parser('peruse')
    .description('Guided code reading: see what you really read, explain why, and review it in time.')
    .version(version)
    .enablePositionalOptions()
    .addHelpText('after', `${examplesText(EXAMPLES)}\n${REFERENCE}`)
    .showHelpAfterError('Run "peruse --help" for the commands.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.out.write(text),
      writeErr: (text) => terminal.err.write(withoutControls(text)),
    });

  const requests: Request[] = [];
  for (const command of COMMANDS) {
    const parser = program.command(command.usage).description(command.summary);
    for (const option of command.options?.() ?? []) parser.addOption(option);
    parser
      .option('--json', 'print JSON')
      .option('--encoding <name>', 'the encoding of files that are not Unicode, such as gbk')
      .addHelpText('after', examplesText(command.examples))
      .showHelpAfterError(`Run "peruse ${parser.name()} --help" for its usage.`)
      .action(() => void requests.push({ command, args: parser.args, options: parser.opts() }));
  }
  program.parse(argv, { from: 'user' });
  if (!requests[0]) throw new UsageError('Name a command. "peruse --help" lists them.');
  return requests[0];
}

function examplesText(examples: Command['examples']): string {
  const lines = examples.map(([typed, meaning]) => `  peruse ${typed}\n      ${meaning}`);
  return `\nExamples:\n${lines.join('\n')}`;
}
