import { basename } from 'node:path/posix';
import { extensionOf } from '../../core/files/paths';
import { holderOf } from '../../core/questions/code/call-graph';
import type { Source } from '../../core/text/source';
import type { Link, Lookup, Mention, ProjectIndex } from '../ports/project-index';
import type { Outlines } from './outlines';
import type { Sources } from './sources';
import type { Targets } from './targets';

const MAX_FILES_SEARCHED = 30;

/** Guesses definitions by their names, in the tracked files. It is never certain, and knows no callers. */
export class NameIndex implements ProjectIndex {
  constructor(private readonly files: { sources: Sources; outlines: Outlines; targets: Targets }) {}

  callersOf(): Promise<Link[]> {
    return Promise.resolve([]);
  }

  /** `from` must mention the file, and the function's type if it has one. A name that is defined twice could mean either. */
  async definitionsOf(from: Source, mentions: readonly Mention[], lookup: Lookup): Promise<Link[]> {
    const names = [...new Set(mentions.map(({ name }) => name))];
    if (lookup.certainty === 'certain' || names.length === 0) return [];
    const words = new Set(wordsIn(from.text));
    const isMentioned = (path: string): boolean =>
      wordsIn(basename(path).replace(/\.[^.]*$/, '')).every((word) => words.has(word));
    const used = (await this.files.targets.files(lookup.signal)).filter(
      (path) => path !== from.path && extensionOf(path) === extensionOf(from.path) && isMentioned(path),
    );
    const found: Link[] = [];
    for (const path of used.slice(0, MAX_FILES_SEARCHED)) {
      const source = await this.files.sources.find(path);
      if (!source || !names.some((name) => source.text.includes(name))) continue;
      for (const symbol of await this.files.outlines.of(source)) {
        const isReachable = holderOf(symbol) === '' || words.has(holderOf(symbol));
        if (symbol.kind === 'function' && isReachable)
          found.push({ name: symbol.name, path, line: symbol.range.start });
      }
    }
    return names.flatMap((name) => {
      const named = found.filter((link) => link.name === name);
      return named.length === 1 ? named : [];
    });
  }
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}
