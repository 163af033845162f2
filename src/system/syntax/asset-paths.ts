import { createRequire } from 'node:module';
import { join } from 'node:path';
import { GRAMMARS } from './grammars';

export const RUNTIME = 'web-tree-sitter.wasm';

/** Every file that parsing reads, with its path in the checkout. The build copies them to one folder. */
export function syntaxAssets(): { name: string; source: string }[] {
  const installed = createRequire(__filename);
  const sources = new Map([[RUNTIME, installed.resolve(`web-tree-sitter/${RUNTIME}`)]]);
  for (const grammar of GRAMMARS) {
    sources.set(grammar.wasm, installed.resolve(`${grammar.package}/${grammar.wasm}`));
    sources.set(grammar.query, join(__dirname, 'queries', grammar.query));
  }
  return Array.from(sources, ([name, source]) => ({ name, source }));
}

/** Without `assetsDir`, the asset's path in the checkout. */
export function assetPath(name: string, assetsDir?: string): string {
  if (assetsDir !== undefined) return join(assetsDir, name);
  const asset = syntaxAssets().find((candidate) => candidate.name === name);
  if (!asset) throw new Error(`No syntax asset is named ${name}.`);
  return asset.source;
}
