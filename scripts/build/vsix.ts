import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { runQuietly } from '../run-program';
import { removeFolder, root, scratchFolder } from '../folders';
import type { Mode } from './bundles';
import { changelogPage, detailsPage } from './extension-page';
import { buildInto } from './write-dist';

/**
 * Lays out the extension in `folder`: what .vscodeignore lets through, and a build of its own. So a test
 * or a package never holds a stale file from dist/, nor one that another build writes meanwhile.
 */
export async function stageExtension(folder: string, mode: Mode): Promise<void> {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const manifest = read('package.json');
  const files = await listFiles({ cwd: root, packageManager: PackageManager.None });
  // A screenshot can be seen only in the walkthrough, which the manifest declares.
  const isUsed = (path: string): boolean => !path.startsWith('media/screenshots/') || manifest.includes(path);
  for (const file of [
    ...files.filter((path) => !path.startsWith('dist/') && isUsed(path)),
    '.vscodeignore',
  ]) {
    cpSync(join(root, file), join(folder, file));
  }
  writeFileSync(join(folder, 'README.md'), detailsPage(read));
  writeFileSync(join(folder, 'CHANGELOG.md'), changelogPage(read));
  await buildInto(join(folder, 'dist'), mode);
}

/** Writes the VSIX, and gives vsce's account of what is in it. */
export async function packageExtension(vsix: string): Promise<string> {
  const stage = scratchFolder('package');
  try {
    await stageExtension(stage, 'release');
    const vsce = [require.resolve('@vscode/vsce/vsce'), 'package', '--no-dependencies', '--out', vsix];
    const noRepository = ['--allow-missing-repository', '--no-rewrite-relative-links'];
    return await runQuietly(process.execPath, [...vsce, ...noRepository], { cwd: stage });
  } finally {
    removeFolder(stage);
  }
}
