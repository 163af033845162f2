import { LRUCache } from 'lru-cache';
import type { Outline } from '../../core/outline/outline';
import type { Source } from '../../core/text/source';
import type { Analyses, Syntax } from '../ports/syntax';

/** An outline from elsewhere, for a language with no grammar. It may be empty now and not later. */
export type SymbolProvider = (source: Source) => Promise<Outline>;

/** What is known of a text's structure. Each text is parsed once. */
export class Outlines {
  private readonly outlines = new LRUCache<string, Promise<Outline>>({ max: 64 });
  private readonly provided = new LRUCache<string, Outline>({ max: 16 });

  constructor(
    private readonly syntax: Syntax,
    private readonly symbols: SymbolProvider,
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
    const key = keyOf(source);
    const known = this.outlines.get(key);
    if (known) return known;
    const outline = this.syntax.outline(source.path, source.text);
    this.outlines.set(key, outline);
    outline.catch(() => this.outlines.delete(key));
    return outline;
  }

  async analyze<K extends keyof Analyses>(
    source: Source,
    analysis: K,
    ...args: Parameters<Analyses[K]>
  ): Promise<ReturnType<Analyses[K]>> {
    const { path, text, hash } = source;
    const outline = this.syntax.hasGrammar(path) ? undefined : await this.of(source);
    return this.syntax.analyze({ path, text, hash, outline }, analysis, ...args);
  }
}

function keyOf({ hash, path }: Source): string {
  return `${hash} ${path}`;
}
