import { createInterface, type Interface } from 'node:readline';
import type { Screen } from './screen';

/** Reads lines from the reader. Ctrl-C and the end of input end the conversation, but never a write. */
export class Prompter {
  private readonly interrupt = new AbortController();
  readonly interruption = this.interrupt.signal;

  private readonly editor: Interface;
  private readonly lines: AsyncIterator<string>;
  private isClosed = false;

  constructor(
    input: NodeJS.ReadableStream,
    readonly screen: Screen,
  ) {
    this.editor = createInterface({ input, output: screen.stream, terminal: true, historySize: 0 });
    // The iterator keeps lines that are pasted, or typed ahead, until they are asked for.
    this.lines = this.editor[Symbol.asyncIterator]();
    this.editor.on('close', () => (this.isClosed = true));
    this.editor.on('SIGINT', () => {
      this.interrupt.abort();
      this.close();
    });
  }

  /** Undefined once the reader has left. */
  async line(prompt: string): Promise<string | undefined> {
    if (!this.isClosed) {
      this.editor.setPrompt(prompt);
      this.editor.prompt(true);
    }
    const next = await this.lines.next();
    if (!next.done && !this.interruption.aborted) return next.value;
    this.screen.print(['']);
    return undefined;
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

  close(): void {
    if (!this.isClosed) this.editor.close();
  }
}
