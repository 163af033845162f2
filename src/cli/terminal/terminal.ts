import type { Environment, Streams } from '../process-host';
import { ProgressBar } from './progress-bar';
import { Prompter } from './prompter';
import { colored, Screen } from './colored-output';

/** Results go to stdout. Warnings, refusals and progress go to stderr. */
export class Terminal {
  readonly out: Screen;
  readonly err: Screen;
  private interrupted = false;

  constructor(
    private readonly streams: Streams,
    env: Environment,
  ) {
    this.out = new Screen(streams.stdout, env);
    this.err = new Screen(streams.stderr, env);
  }

  /** Whether the reader left a conversation by Ctrl-C. */
  get wasInterrupted(): boolean {
    return this.interrupted;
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
      this.interrupted = prompter.interruption.aborted;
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

  warn(message: string): void {
    this.err.print([[colored('yellow', 'peruse: warning: '), message]]);
  }

  printError(message: string): void {
    this.err.print([[colored('red', 'peruse: '), message]]);
  }
}
