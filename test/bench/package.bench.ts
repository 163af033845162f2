import { statSync } from 'node:fs';
import { join } from 'node:path';
import { packageExtension } from '../../scripts/build/vsix';
import { removeFolder, scratchFolder } from '../../scripts/folders';
import { syntaxAssets } from '../../src/system/syntax/asset-paths';
import type { Measurement } from './measure';

export default async function packageSize(): Promise<Measurement[]> {
  const folder = scratchFolder('vsix');
  try {
    const vsix = join(folder, 'peruse.vsix');
    await packageExtension(vsix);
    const grammars = syntaxAssets().reduce((sum, { source }) => sum + megabytesOf(source), 0);
    return [
      { name: 'The VSIX', value: megabytesOf(vsix), unit: 'MB', limit: { atMost: 5 } },
      { name: '… its grammars, unpacked', value: grammars, unit: 'MB' },
    ];
  } finally {
    removeFolder(folder);
  }
}

function megabytesOf(file: string): number {
  return statSync(file).size / 1_000_000;
}
