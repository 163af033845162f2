import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundles } from '../../../scripts/build/bundles';
import { syntaxAssets } from '../../../src/system/syntax/assets';

/** Builds the command as it is released, with the libraries that it loads, into a folder. Returns its file. */
export async function buildCommand(folder: string): Promise<string> {
  for (const entry of ['cli', 'simple-git']) {
    const options = bundles(folder, 'release').find(({ entryPoints }) => entryPoints && entry in entryPoints);
    if (!options) throw new Error(`No bundle is named ${entry}.`);
    await build(options);
  }
  for (const { name, source } of syntaxAssets()) cpSync(source, join(folder, 'syntax', name));
  return join(folder, 'cli.js');
}
