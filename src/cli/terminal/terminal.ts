import { Refusal } from '../../core/refusal';
import { joinSentences } from '../../core/text/display-text';
import type { Environment, Streams } from '../process-host';
import { ProgressBar } from './progress-bar';
import { Prompter } from './prompter';
import { colored, Screen } from './colored-output';
import { l10n, sentenceFor } from '../l10n';

/** Results go to stdout. Warnings, refusals and progress go to stderr. */
export class Terminal {
  readonly out: Screen;
  readonly err: Screen;
  /** Whether the reader left a conversation by Ctrl-C. */
  wasInterrupted = false;

  constructor(
    private readonly streams: Streams,
    env: Environment,
  ) {
    this.out = new Screen(streams.stdout, env);
    this.err = new Screen(streams.stderr, env);
  }

  /** Whether someone is there to see a question on this screen, and to answer it. */
  canConverse(screen: Screen): boolean {
    return screen.stream.isTTY === true && this.streams.stdin.isTTY === true;
  }

  async converse<T>(screen: Screen, conversation: (prompter: Prompter) => Promise<T>): Promise<T> {
    const prompter = new Prompter(this.streams.stdin, screen);
    try {
      return await conversation(prompter);
    } finally {
      this.wasInterrupted = prompter.interruption.aborted;
      prompter.close();
    }
  }

  async withProgress<T>(label: string, work: (show: ProgressBar['show']) => Promise<T>): Promise<T> {
    const bar = new ProgressBar(this.err, label);
    try {
      return await work(bar.show);
    } finally {
      bar.end();
    }
  }

  /** For work of unknown length, which says what it is doing. */
  async withStatus<T>(work: (show: (status: string) => void) => Promise<T>): Promise<T> {
    const bar = new ProgressBar(this.err, '');
    try {
      return await work(bar.say);
    } finally {
      bar.end();
    }
  }

  warn(message: string): void {
    this.err.print([[colored('yellow', l10n.t('peruse: warning: ')), message]]);
  }

  /** For work without which the command can go on. A refusal is a warning that starts with its consequence. */
  async warnIfRefused(work: Promise<void>, consequence: string): Promise<void> {
    await work.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      this.warn(joinSentences([consequence, sentenceFor(error)]));
    });
  }

  printError(message: string): void {
    this.err.print([[colored('red', 'peruse: '), message]]);
  }
}
