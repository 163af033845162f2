import { LRUCache } from 'lru-cache';
import { saysItIsGenerated } from '../../core/files/noise';
import { isWithin } from '../../core/files/paths';
import { MAX_LINES } from '../../core/journal/fields';
import { ifRefused, Refusal } from '../../core/refusal';
import { normalize, splitLines } from '../../core/text/lines';
import { formatRange, type LineRange } from '../../core/text/range';
import type { Source } from '../../core/text/source';
import { Listeners } from '../listeners';
import type { Runtime } from '../ports/runtime';
import type { WorkingTree } from '../ports/working-tree';
import type { Encodings } from './encodings';

const CACHED_CHARACTERS = 12_000_000;

/** As much of a file as is worth keeping for every one of ten thousand. */
export interface SourceSummary {
  readonly hash: string;
  readonly lines: number;
  readonly isGenerated: boolean;
}

export interface SourceChange {
  /** A file or a folder. */
  readonly path: string;
  /** `typed` is an unsaved edit, and `moved` a creation, a deletion or a rename. */
  readonly how: 'typed' | 'saved' | 'moved';
}

/** Today's texts. They are remembered until the front end says that they changed. */
export class Sources {
  private readonly changed = new Listeners<SourceChange>();
  readonly onChange = this.changed.add;

  private readonly texts = new LRUCache<string, Source>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (source) => source.text.length + 1,
  });
  private readonly reads = new Map<string, Promise<Source | undefined>>();
  private readonly refused = new Map<string, Refusal>();
  private readonly summaries = new Map<string, SourceSummary | undefined>();

  constructor(
    private readonly tree: WorkingTree,
    private readonly encodings: Encodings,
    private readonly runtime: Runtime,
  ) {
    encodings.onChange((path) => this.forget({ path, how: 'saved' }));
  }

  /** Refuses, naming the cause, a file that is absent, binary or too large. */
  async get(path: string): Promise<Source> {
    const source = await this.read(path);
    if (source) return source;
    if ((await this.tree.kindOf(path)) === 'folder') throw new Refusal('{0} is a folder, not a file.', path);
    throw new Refusal('There is no file {0}.', path);
  }

  /** Undefined wherever `get` would refuse. */
  find(path: string): Promise<Source | undefined> {
    return this.read(path).catch(ifRefused);
  }

  async summary(path: string): Promise<SourceSummary | undefined> {
    if (this.summaries.has(path)) return this.summaries.get(path);
    const source = await this.find(path);
    return source && summarize(source);
  }

  /** It changes whenever the text does, and is had without reading. Undefined where that cannot be promised. */
  stampOf(path: string): string | undefined {
    const id = this.tree.stampOf(path)?.id;
    return id && `${id} ${this.encodings.wordsOn(path)}`.trimEnd();
  }

  /** The text of bytes that the file once held, as in a commit. Undefined if they are absent or cannot be read. */
  async textOf(path: string, bytes: Uint8Array | undefined): Promise<string | undefined> {
    const text = bytes && (await this.encodings.textOf(path, bytes).catch(ifRefused));
    return text && normalize(text);
  }

  /** Why, for each file that was asked for and is there, but could not be read. */
  get refusals(): ReadonlyMap<string, Refusal> {
    return this.refused;
  }

  /** A text that is not, or not yet, the file's. */
  sourceOf(path: string, text: string): Source {
    const lines = splitLines(text);
    if (lines.length > MAX_LINES) {
      throw new Refusal(
        '{0} has {1} lines, and Peruse reads files of up to {2}.',
        path,
        lines.length,
        MAX_LINES,
      );
    }
    return { path, text, lines, hash: this.runtime.hash(text) };
  }

  /** Reads the file again, where no watcher has told of a change yet. Returns whether there was one. */
  async recheck(path: string): Promise<boolean> {
    const known = await this.find(path);
    const now = await this.readAnew(path).catch(ifRefused);
    if (known?.hash === now?.hash) return false;
    this.forget({ path, how: known && now ? 'saved' : 'moved' });
    return true;
  }

  forget(change: SourceChange): void {
    const isFolder = change.how === 'moved' && !this.summaries.get(change.path);
    const known = isFolder ? [...this.summaries.keys(), ...this.reads.keys()] : [change.path];
    for (const path of known.filter((path) => isWithin(change.path, path))) {
      this.texts.delete(path);
      this.reads.delete(path);
      this.summaries.delete(path);
      this.refused.delete(path);
    }
    this.changed.tell(change);
  }

  private read(path: string): Promise<Source | undefined> {
    const known = this.texts.get(path) ?? this.reads.get(path);
    if (known) return Promise.resolve(known);
    const reading = this.readAnew(path);
    const settle = (source: Source | undefined, error?: unknown): void => {
      // The file may have changed again while it was being read.
      if (this.reads.get(path) !== reading) return;
      this.reads.delete(path);
      this.summaries.set(path, source && summarize(source));
      if (source) this.texts.set(path, source);
      if (error instanceof Refusal) this.refused.set(path, error);
    };
    this.reads.set(path, reading);
    reading.then(settle, (error: unknown) => settle(undefined, error));
    return reading;
  }

  private async readAnew(path: string): Promise<Source | undefined> {
    const content = await this.tree.read(path);
    if (content === undefined) return undefined;
    const text = normalize(
      typeof content === 'string' ? content : await this.encodings.textOf(path, content),
    );
    return this.sourceOf(path, text);
  }
}

function summarize({ hash, lines }: Source): SourceSummary {
  return { hash, lines: lines.length, isGenerated: saysItIsGenerated(lines) };
}

/** The range, or all of the file if there is none. Refuses one that the file does not hold. */
export function rangeIn(source: Source, range?: LineRange): LineRange {
  const count = source.lines.length;
  if (count === 0) throw new Refusal('{0} is empty.', source.path);
  if (range && (range.start < 1 || range.end > count || range.start > range.end)) {
    throw new Refusal('{0} has {1} lines, so {2} is outside it.', source.path, count, formatRange(range));
  }
  return range ?? { start: 1, end: count };
}
