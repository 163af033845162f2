// What a study should say, kept as plainly as can be: lines have identities, and nothing is ever located.

export interface Line {
  readonly id: number;
  /** The function that it is in. */
  readonly owner: number;
  readonly edits: number;
  readonly isHead: boolean;
}

export interface Reading {
  readonly writer: object;
  readonly lines: readonly Line[];
  /** All the lines that the file had. */
  readonly text: readonly Line[];
}

export interface Unmarking {
  readonly writer: object;
  readonly taken: ReadonlyMap<Reading, (line: Line) => boolean>;
}

export interface ModelCard {
  readonly id: string;
  question: string;
  /** The functions that it was put on, oldest first. */
  readonly owners: number[];
  readonly scores: number[];
}

/** Six letters that no other number shares, so that no two lines look alike. */
function word(number: number): string {
  const scattered = (number * 2654435761 + 104729) % 26 ** 6;
  return Array.from({ length: 6 }, (_, at) =>
    String.fromCharCode(97 + (Math.floor(scattered / 26 ** at) % 26)),
  ).join('');
}

export function render(text: readonly Line[]): string {
  const lines = text.map(({ id, edits, isHead }) => {
    const [a, b, c] = [0, 1, 2].map((offset) => word(3 * id + offset));
    return isHead ? `def ${a}(${b}):` : `    ${a} = ${b}(${c}${edits > 0 ? `, ${edits}` : ''})`;
  });
  return lines.map((line) => `${line}\n`).join('');
}

export class Model {
  branch: 'main' | 'side' = 'main';
  readonly texts: Record<Model['branch'], Line[]>;
  /** Those that stand, oldest first. */
  marking: (Reading | Unmarking)[] = [];
  cards: ModelCard[] = [];
  /** The typed answers that stand. */
  answers: string[] = [];
  private counter = 0;

  constructor(functions: number, length: number) {
    const text = Array.from({ length: functions * length }, (_, index) =>
      this.newLine(Math.floor(index / length), index % length === 0),
    );
    this.texts = { main: text, side: [...text] };
  }

  get text(): Line[] {
    return this.texts[this.branch];
  }

  next(): number {
    return ++this.counter;
  }

  newLine(owner: number, isHead = false): Line {
    return { id: this.next(), owner, edits: 0, isHead };
  }

  /** Undefined if the function is not in today's text. */
  rangeOf(owner: number) {
    const start = this.text.findIndex((line) => line.owner === owner) + 1;
    return start > 0
      ? { start, end: this.text.findLastIndex((line) => line.owner === owner) + 1 }
      : undefined;
  }

  get readings(): Reading[] {
    return this.marking.filter((each) => 'lines' in each);
  }

  /** The reading's lines that no unmarking took. */
  left(reading: Reading): Line[] {
    const unmarkings = this.marking.filter((each) => 'taken' in each);
    return reading.lines.filter((line) => !unmarkings.some(({ taken }) => taken.get(reading)?.(line)));
  }

  /** The readings that hold the line as it is now. */
  readingsOf({ id, edits }: Line): Reading[] {
    return this.readings.filter((reading) =>
      this.left(reading).some((line) => line.id === id && line.edits === edits),
    );
  }

  /** Whether the line has the neighbours that it had in that text. */
  isAmongSame(line: Line, text: readonly Line[]): boolean {
    const around = (lines: readonly Line[]) => {
      const at = lines.findIndex(({ id }) => id === line.id);
      return [lines[at - 1]?.id, lines[at + 1]?.id].join();
    };
    return around(text) === around(this.text);
  }
}
