import { createInterface, type Interface } from 'node:readline';
import type { Screen } from './screen';

/** Reads lines from the reader. Ctrl-C and the end of input end the conversation, but never a write. */
export class Prompter {
  private readonly interrupt = new AbortController();
  readonly interruption = this.interrupt.signal;

  private readonly editor: Interface;
  /** Lines that were pasted, or typed ahead, wait here until they are asked for. */
  private readonly typed: string[] = [];
  private wake: (() => void) | undefined;
  private isClosed = false;
  private cancellation: AbortController | undefined;

  constructor(
    input: NodeJS.ReadableStream,
    readonly screen: Screen,
  ) {
    this.editor = createInterface({ input, output: screen.stream, terminal: true, historySize: 0 })
      .on('line', (line) => {
        this.typed.push(line);
        this.wake?.();
      })
      .on('close', () => {
        this.isClosed = true;
        this.wake?.();
      })
      .on('SIGINT', () => {
        this.typed.length = 0;
        if (this.cancellation) return this.cancellation.abort();
        this.interrupt.abort();
        this.close();
      });
  }

  /** Undefined once the reader has left. */
  async line(prompt: string): Promise<string | undefined> {
    if (this.typed.length === 0 && !this.isClosed) {
      this.editor.setPrompt(prompt);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        this.editor.prompt(true);
      });
      const line = this.typed.shift();
      if (line === undefined) this.screen.print(['']);
      return line;
    }
    return this.typed.shift();
  }

  /** The lines up to an empty one, unless `isWhole` says that the first is all. */
  async paragraph(isWhole: (first: string) => boolean = () => false): Promise<string | undefined> {
    const lines: string[] = [];
    for (;;) {
      const line = await this.line(lines.length === 0 ? '> ' : '. ');
      if (line === undefined) return undefined;
      if (line.trim() === '') return lines.join('\n');
      if (lines.length === 0 && isWhole(line)) return line;
      lines.push(line);
    }
  }

  /** While the work runs, Ctrl-C cancels it and leaves the conversation open. */
  async cancellable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.cancellation = new AbortController();
    try {
      return await work(this.cancellation.signal);
    } finally {
      this.cancellation = undefined;
    }
  }

  close(): void {
    if (!this.isClosed) this.editor.close();
  }
}
