import { cpSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sync as spawnSync } from 'cross-spawn';
import { describe, expect, it } from 'vitest';
import { root } from '../../../scripts/folders';
import { Project } from '../study/project';
import { WORKER } from './worker';

/** Installing from git fetches the build's dependencies, which an empty npm cache makes slow. */
const TIMEOUT = 900_000;
const LEFT_OUT = /^(\.git|\.cache|dist|node_modules|test-results|.*\.vsix)$/;

/** The checkout as it is now, committed or not, without anything installed or built. */
function copyOfCheckout(): Project {
  const copy = new Project({}, { git: false });
  cpSync(root, copy.root, { recursive: true, filter: (file) => !LEFT_OUT.test(relative(root, file)) });
  return copy;
}

function succeeds(program: string, args: string[], cwd: string): string {
  // What `npm test` says of this checkout must not reach an npm that works on another folder.
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(INIT_CWD$|npm_(package_|lifecycle_|command$|config_(local_|global_)?prefix$))/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), npm_config_prefer_offline: 'true' };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

function installAndStudy(...source: string[]): void {
  const prefix = new Project({}, { git: false }).root;
  succeeds('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...source], prefix);
  const command = join(prefix, process.platform === 'win32' ? 'peruse.cmd' : 'bin/peruse');
  const project = new Project({ 'worker.py': WORKER });
  const peruse = (line: string) =>
    JSON.parse(succeeds(command, [...line.split(' '), '--json'], project.root));

  peruse('read worker.py::Worker.run');
  expect(peruse('ask worker.py:8-14').questions[0].question).toContain('run');
  peruse('add --id tries --title Why? --file worker.py:10-13');
  expect(peruse('review tries --score 2')).toMatchObject({ start: 10, end: 13, repetitions: 1 });
  expect(peruse('status').files).toMatchObject([{ path: 'worker.py', readRanges: [[8, 14]], explained: 4 }]);
}

describe('the command, installed outside the checkout', { timeout: TIMEOUT }, () => {
  it('works from the tarball of npm pack', () => {
    const copy = copyOfCheckout();
    // Spares the build an install. The tarball holds no node_modules, so the command cannot lean on them.
    symlinkSync(join(root, 'node_modules'), copy.file('node_modules'), 'junction');
    const [{ filename }] = JSON.parse(succeeds('npm', ['pack', '--json'], copy.root));
    installAndStudy(copy.file(filename));
  });

  it('works from a git URL', () => {
    const copy = copyOfCheckout();
    copy.git('init');
    copy.commit('Release');
    installAndStudy('--install-links', `git+${pathToFileURL(copy.root).href}`);
  });
});
