// npm runs this before it packs the `peruse` command or installs it from a folder or a git URL. It also
// runs it after a contributor's own `npm ci` or `npm install`, which need no build.
import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { root } from './dependencies.mjs';

const { npm_command: command, npm_config_global: global, INIT_CWD: startedIn = root } = process.env;
const installsDependenciesHere =
  command !== 'pack' &&
  command !== 'publish' &&
  global !== 'true' &&
  !relative(root, startedIn).startsWith('..');

if (!installsDependenciesHere) {
  // Standard output belongs to npm: `npm pack --json` is read by programs.
  const { status } = spawnSync(process.execPath, [join(root, 'scripts/bootstrap.mjs'), 'build', '--minify'], {
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
