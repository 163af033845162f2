import { LRUCache } from 'lru-cache';
import type { Outline } from '../../core/outline/outline';
import { analyze, INDEXES, type AnalyzedFile } from '../../core/questions/file';
import type { Source } from '../../core/text/source';
import type { Runtime } from '../ports/runtime';
import type { Syntax } from '../ports/syntax';

/** An outline from elsewhere, for a language with no grammar. It may be empty now and not later. */
export type SymbolProvider = (source: Source) => Promise<Outline>;

/** What is known of a text's structure. Each text is parsed once. */
export class Outlines {
  private readonly outlines = new LRUCache<string, Promise<Outline>>({ max: 64 });
  private readonly provided = new LRUCache<string, Outline>({ max: 16 });
  private readonly analyses = new LRUCache<string, Promise<AnalyzedFile>>({ max: 3 });

  constructor(
    private readonly syntax: Syntax,
    private readonly symbols: SymbolProvider,
    private readonly runtime: Runtime,
  ) {}

  /** The best outline there is, for showing and asking. */
  async of(source: Source): Promise<Outline> {
    if (this.syntax.hasGrammar(source.path)) return this.parsed(source);
    const outline = this.provided.get(keyOf(source)) ?? (await this.symbols(source));
    if (outline.length > 0) this.provided.set(keyOf(source), outline);
    return outline;
  }

  /** From a grammar alone, and so the same in every front end. Locating uses this one. */
  parsed(source: Source): Promise<Outline> {
    return once(this.outlines, keyOf(source), () => this.syntax.outline(source.path, source.text));
  }

  analysis(source: Source): Promise<AnalyzedFile> {
    const work = async (): Promise<AnalyzedFile> => {
      const facts = await this.syntax.facts(source.path, source.text);
      const fallback = this.syntax.hasGrammar(source.path) ? undefined : await this.of(source);
      const file = analyze(source.path, source.lines, facts, fallback);
      for (const index of INDEXES) {
        await this.runtime.breathe();
        index(file);
      }
      await this.runtime.breathe();
      return file;
    };
    return this.syntax.hasGrammar(source.path) ? once(this.analyses, keyOf(source), work) : work();
  }
}

function keyOf({ hash, path }: Source): string {
  return `${hash} ${path}`;
}

function once<T>(cache: LRUCache<string, Promise<T>>, key: string, work: () => Promise<T>): Promise<T> {
  let result = cache.get(key);
  if (!result) {
    result = work();
    cache.set(key, result);
    result.catch(() => cache.delete(key));
  }
  return result;
}
