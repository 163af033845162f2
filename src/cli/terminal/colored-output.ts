import colors from 'picocolors';
import { splitAtBackticks, withoutControls } from '../../core/text/display-text';
import type { Environment, OutputStream } from '../process-host';

type Tone = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Anyone’s text, with parts of it in colour. */
export type Line = string | readonly (string | ColoredText)[];

export interface ColoredText {
  readonly tone: Tone;
  readonly text: string;
}

export function colored(tone: Tone, text: string): ColoredText {
  return { tone, text };
}

export function textOf(part: string | ColoredText): string {
  return typeof part === 'string' ? part : part.text;
}

/** Prose, with what it holds in backticks set off. The backticks stay, for a screen without colour. */
export function prose(text: string, tone?: Tone): (string | ColoredText)[] {
  return splitAtBackticks(text).map((span) => {
    if (span.isCode) return colored('cyan', `\`${span.text}\``);
    return tone ? colored(tone, span.text) : span.text;
  });
}

/** One output stream. Colour is added after the text is made harmless, so no text can drive the terminal. */
export class Screen {
  private readonly colors: ReturnType<typeof colors.createColors>;
  /** Whether a line can be drawn over. */
  readonly isLive: boolean;

  constructor(
    readonly stream: OutputStream,
    env: Environment,
  ) {
    this.isLive = stream.isTTY === true && env.TERM !== 'dumb';
    this.colors = colors.createColors(this.isLive && !env.NO_COLOR);
  }

  /** Infinite for a file or a pipe, where nothing is cut short. */
  get width(): number {
    return (this.stream.isTTY && this.stream.columns) || Infinity;
  }

  print(lines: readonly Line[]): void {
    if (lines.length > 0) this.write(lines.map((line) => `${this.render(line)}\n`).join(''));
  }

  /** For text that is known to be harmless. */
  write(text: string): void {
    this.stream.write(text);
  }

  private render(line: Line): string {
    if (typeof line === 'string') return withoutControls(line);
    if (!this.colors.isColorSupported) return withoutControls(line.map(textOf).join(''));
    const parts = line.map((part) =>
      typeof part === 'string' ? withoutControls(part) : this.colors[part.tone](withoutControls(part.text)),
    );
    return parts.join('');
  }
}
