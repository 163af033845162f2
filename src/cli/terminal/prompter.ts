import { createInterface, type Interface, type Key } from 'node:readline';
import type { Screen } from './colored-output';

/** While it is on, the terminal says where a paste starts and ends. */
const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };

/** Reads lines from the reader. Ctrl-C and the end of input end the conversation, but never a write. */
export class Prompter {
  private readonly interrupt = new AbortController();
  readonly interruption = this.interrupt.signal;

  private readonly editor: Interface;
  /** Lines that were typed ahead wait here until they are asked for. A paste is one, with its line breaks. */
  private readonly typed: string[] = [];
  private readonly pasted: string[] = [];
  private isPasting = false;
  private wake: (() => void) | undefined;
  private isClosed = false;
  private cancellation: AbortController | undefined;

  constructor(
    input: NodeJS.ReadableStream,
    readonly screen: Screen,
  ) {
    this.editor = createInterface({ input, output: screen.stream, terminal: true, historySize: 0 })
      .on('line', (line) => {
        this.pasted.push(line);
        if (this.isPasting) return;
        this.typed.push(this.pasted.splice(0).join('\n'));
        this.wake?.();
      })
      .on('close', () => {
        this.isClosed = true;
        if (screen.isLive) screen.write(BRACKETED_PASTE.off);
        this.wake?.();
      })
      .on('SIGINT', () => {
        this.typed.length = 0;
        if (this.cancellation) return this.cancellation.abort();
        this.interrupt.abort();
        this.close();
      });
    input.on('keypress', (_: unknown, key: Key | undefined) => {
      if (key?.name === 'paste-start' || key?.name === 'paste-end')
        this.isPasting = key.name === 'paste-start';
    });
    if (screen.isLive) screen.write(BRACKETED_PASTE.on);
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

  /**
   * The lines up to an empty one, unless `isWhole` says that the first is all. `onLine` is given the text so far,
   * also when the reader leaves in the middle of a line.
   */
  async paragraph(
    onLine: (soFar: string) => void,
    isWhole: (first: string) => boolean = () => false,
  ): Promise<string | undefined> {
    const lines: string[] = [];
    for (;;) {
      const line = await this.line(lines.length === 0 ? '> ' : '. ');
      const unsent = [...this.pasted, this.editor.line].join('\n');
      if (line === undefined && unsent && !isWhole(unsent)) onLine([...lines, unsent].join('\n'));
      if (line === undefined) return undefined;
      if (line.trim() === '') return lines.join('\n');
      if (lines.length === 0 && isWhole(line)) return line;
      // After a paste that ends its last line, Enter is the empty line.
      if (line.endsWith('\n')) return [...lines, line.trimEnd()].join('\n');
      lines.push(line);
      onLine(lines.join('\n'));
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
