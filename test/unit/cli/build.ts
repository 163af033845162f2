import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundles } from '../../../scripts/build/bundles';
import { syntaxAssets } from '../../../src/system/syntax/assets';

/** Builds the command as it is released, and nothing else, into a folder. Returns its file. */
export async function buildCommand(folder: string): Promise<string> {
  const options = bundles(folder, 'release').find(({ entryPoints }) => entryPoints && 'cli' in entryPoints);
  if (!options) throw new Error('No bundle is named cli.');
  await build(options);
  for (const { name, source } of syntaxAssets()) cpSync(source, join(folder, 'syntax', name));
  return join(folder, 'cli.js');
}
