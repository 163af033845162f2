import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Makes node_modules match package-lock.json, and exits if it cannot. Quick when it already does. */
export function installDependencies() {
  if (matchesLockfile()) return;
  console.error('Installing dependencies…');
  // `ci` empties node_modules first, which would break a watcher or an editor that is using it.
  const install = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
  // No dependency needs its install script: tree-sitter-python's builds a native binding that we do not use.
  // The other flags undo settings inherited from an outer `npm install -g` or `npm pack --dry-run --json`.
  const command = `npm ${install} --ignore-scripts --include=dev --global=false --dry-run=false --json=false --no-audit --no-fund --loglevel=error`;
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Could not install the dependencies: \`${command}\` failed.`);
  process.exit(1);
}

function matchesLockfile() {
  const { packages } = readJson(join(root, 'package-lock.json'));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) ? readJson(manifest).version === version : optional;
  });
}

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
