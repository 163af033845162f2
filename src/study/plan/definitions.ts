import { baseName, extensionOf } from '../../core/files/paths';
import type { OutlineSymbol } from '../../core/outline/outline';
import { holderOf } from '../../core/questions/code/callees';
import type { Source } from '../../core/text/source';
import type { PlanFiles } from './files';

const MAX_FILES_SEARCHED = 30;

export interface Definition {
  readonly source: Source;
  readonly symbol: OutlineSymbol;
}

/**
 * The functions of these names in other files that `from` seems to use: it mentions the file, and the type
 * if the function has one. A name that several of them define is left out, as it could mean any.
 */
export async function definitionsUsedBy(
  from: Source,
  names: readonly string[],
  paths: readonly string[],
  files: Pick<PlanFiles, 'sources' | 'outlines'>,
): Promise<Definition[]> {
  if (names.length === 0) return [];
  const words = new Set(from.text.match(/[\p{L}\p{N}_]+/gu));
  const isMentioned = (path: string): boolean =>
    (
      baseName(path)
        .replace(/\.[^.]*$/, '')
        .match(/[\p{L}\p{N}_]+/gu) ?? []
    ).every((word) => words.has(word));
  const used = paths.filter(
    (path) => path !== from.path && extensionOf(path) === extensionOf(from.path) && isMentioned(path),
  );
  const found: Definition[] = [];
  for (const path of used.slice(0, MAX_FILES_SEARCHED)) {
    const source = await files.sources.find(path);
    if (!source || !names.some((name) => source.text.includes(name))) continue;
    for (const symbol of await files.outlines.of(source)) {
      const isReachable = holderOf(symbol) === '' || words.has(holderOf(symbol));
      if (symbol.kind === 'function' && isReachable) found.push({ source, symbol });
    }
  }
  return names.flatMap((name) => {
    const named = found.filter(({ symbol }) => symbol.name === name);
    return named.length === 1 ? named : [];
  });
}
