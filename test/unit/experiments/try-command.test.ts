import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { findProgram } from '../../../scripts/run-program';
import { DiskTestSuites } from '../../../src/system/test-runs/disk-test-suites';
import { atTerminal } from '../cli/console';
import { Shell, useBuiltCommand } from '../cli/shell';
import { link } from './runners';
import { prepare } from './try-it';

useBuiltCommand();

const SHARE = `exports.share = (total, people) => {
  if (people.length === 0) return [];
  const each = total / people.length;
  const rest = total % people[0].length;
  return people.map(() => each + rest);
};
`;
const PATCH = `--- a/share.js
+++ b/share.js
@@ -1,3 +1,2 @@
 exports.share = (total, people) => {
-  if (people.length === 0) return [];
   const each = total / people.length;
`;
const RUNS = join(process.env.XDG_CACHE_HOME!, 'peruse/runs');

/** `body` runs in the one test, after it has called the function. `outside` is a file outside the project. */
function shop(body: (outside: string) => string = () => '') {
  const shell = new Shell({ 'share.js': SHARE, 'change.diff': PATCH });
  const outside = join(shell.dataHome, 'seen');
  const test = `const fs = require('fs');\nrequire('node:test')('shares', async () => {\n  require('./share').share(6, []);\n${body(JSON.stringify(outside))}\n});\n`;
  shell.commit('Test', { 'share.test.js': test });
  return { shell, outside };
}

it.runIf(findProgram('cc'))(
  'tells a change of C that breaks, goes unnoticed, is not reached or does not build',
  () => {
    const code = `int share(int total, int people) {
  int each;
  if (people < 1) goto out;
  if (total < 0) {
    total = 0;
  }
  each = total / people;
  return each;
out:
  return -1;
}
`;
    const shell = new Shell({
      'share.c': code,
      'test.c': 'int share(int, int);\nint main(void) { return share(6, 3) != 2 || share(6, 0) > 0; }\n',
    });
    const command = 'cc -std=c89 -pedantic -Wall -Werror share.c test.c && ./a.out';
    const outcomeOf = (line: number, after: string): string => {
      const patch = `--- a/share.c\n+++ b/share.c\n@@ -${line} +${line} @@\n-${code.split('\n')[line - 1]}\n+${after}\n`;
      shell.commit('Patch', { 'change.diff': patch });
      const { outcome, cause } = shell.json(
        'try',
        'share.c',
        '--patch',
        'change.diff',
        '--command',
        command,
        '--yes',
      );
      return cause ?? outcome;
    };
    expect([
      outcomeOf(8, 'return each + 1;'),
      outcomeOf(10, 'return -2;'),
      outcomeOf(5, 'total = 1;'),
      outcomeOf(8, 'return all;'),
    ]).toEqual(['broke', 'unnoticed', 'unreached', 'doesNotBuild']);
  },
);

it('runs the change of the leading question, or of a patch, and leaves the project as it was', () => {
  const { shell } = shop(() => "fs.writeFileSync('share.js', ''); fs.rmSync('change.diff');");
  const before = shell.contents();
  const { key, change } = shell.json('ask', 'share.js:1').questions.find((each) => each.change);
  const failures = [
    {
      test: 'share.test.js::shares',
      message: expect.stringContaining('TypeError'),
      path: 'share.test.js',
      line: 3,
    },
  ];
  expect(shell.json('try', 'share.js:1', '--question', key, '--yes')).toMatchObject({
    change,
    outcome: 'broke',
    reached: 1,
    failures,
  });
  expect(shell.peruse('try', 'share.js', '--patch', 'change.diff', '--yes')).toMatch(
    /- +if \(people.length === 0\)[^]*node --test\n.*with your rights[^]*It broke\nAt least 1 test passes without/,
  );
  expect(shell.contents()).toEqual(before);
  expect(readdirSync(RUNS)).toEqual([]);
});

describe('nothing runs', () => {
  const leavingTrace = () => shop((outside) => `fs.writeFileSync(${outside}, '');`);

  it('without a yes, which is asked for after the change and the command are shown', async () => {
    const { shell, outside } = leavingTrace();
    expect(shell.refusal(1, 'try', 'share.js:1')).toMatch(/- +if \(people[^]*node --test[^]*add --yes/);
    const terminal = atTerminal(shell, await shell.open(), 'try share.js:1');
    await terminal.sees('Run it?');
    terminal.type('');
    expect(await terminal.status).toBe(1);
    expect(existsSync(outside)).toBe(false);
  });

  it('in an untrusted workspace', async () => {
    const suites = new DiskTestSuites(leavingTrace().shell.root, () => false);
    await expect(suites.find({ path: 'share.js', readAs: 'share.js' }, 'node --test')).rejects.toThrow(
      'untrusted workspace',
    );
  });

  it('of the project’s own interpreter while the reader has yet to agree', async () => {
    const { shell, outside } = shop();
    shell.write({ 'a.py': 'x = 1\n', 'test_a.py': '', '.venv/pyvenv.cfg': '' });
    link(shell, '.venv/bin/python', join(shell.dataHome, 'python'));
    writeFileSync(join(shell.dataHome, 'python'), `#!/bin/sh\ntouch ${outside}\n`, { mode: 0o755 });
    const { experiment } = await prepare(shell, 'a.py', '1', '2');
    expect(experiment.suite.commands[0].line).toContain('.venv/bin/python');
    expect(existsSync(outside)).toBe(false);
  });

  it('for a file of an installed package, which the copy only links to', async () => {
    const { shell } = shop();
    shell.write({ 'node_modules/library/share.js': SHARE });
    await expect(prepare(shell, '@lib/npm/library/share.js', '0', '1')).rejects.toThrow(
      'belongs to an installed package',
    );
  });

  it('without an interpreter', async () => {
    const { shell } = shop();
    shell.write({ 'a.py': 'x = 1\n', 'test_a.py': '' });
    for (const name of ['PATH', 'VIRTUAL_ENV']) vi.stubEnv(name, '');
    await expect(
      new DiskTestSuites(shell.root)
        .find({ path: 'a.py', readAs: 'a.py' }, undefined)
        .finally(vi.unstubAllEnvs),
    ).rejects.toThrow('There is no Python');
  });

  it.each([
    ['is not a unified diff', 'hello\n'],
    ['is damaged', PATCH.replace('-1,3', '-1,9')],
    ['does not apply', PATCH.replace('=== 0', '=== 1')],
    ['changes other.js, and not share.js', PATCH.replaceAll('share.js', 'other.js')],
    ['changes several files', PATCH + PATCH.replaceAll('share.js', 'other.js')],
  ])('for a patch that %s', (cause, patch) => {
    const { shell } = shop();
    shell.write({ 'change.diff': patch });
    expect(shell.refusal(1, 'try', 'share.js', '--patch', 'change.diff', '--yes')).toContain(
      `change.diff ${cause}`,
    );
  });
});

it('starts the tests in a copy from which no link leads back, with a temporary folder of its own, offline', () => {
  const { shell, outside } = shop(
    (
      file,
    ) => `const links = ['inner', 'node_modules/own', 'node_modules/library', 'above', 'history', '.git'];
    const real = links.map((each) => fs.existsSync(each) ? fs.realpathSync(each) : null);
    fs.writeFileSync(${file}, JSON.stringify({ cwd: process.cwd(), real, env: process.env, temporary: require('os').tmpdir() }));`,
  );
  shell.write({ 'node_modules/library/index.js': '', 'packages/own/index.js': '' });
  link(shell, 'inner', shell.file('share.js'));
  link(shell, 'node_modules/own', shell.file('packages/own'));
  link(shell, 'above', join(shell.root, '..'));
  link(shell, 'history', shell.file('.git'));
  vi.stubEnv('PERUSE_TUTOR_KEY', 'secret');
  shell.json('try', 'share.js', '--patch', 'change.diff', '--yes');
  vi.unstubAllEnvs();
  const { cwd, real, env, temporary } = JSON.parse(readFileSync(outside, 'utf8'));
  expect([cwd, temporary]).toEqual([expect.stringContaining(RUNS), expect.stringContaining(RUNS)]);
  expect(real).toEqual([
    join(cwd, 'share.js'),
    join(cwd, 'packages/own'),
    shell.file('node_modules/library'),
    null,
    null,
    null,
  ]);
  expect(env).toMatchObject({ GOPROXY: 'off', UV_OFFLINE: '1', npm_config_offline: 'true' });
  expect(env).not.toHaveProperty('PERUSE_TUTOR_KEY');
});

it.each(['SIGINT', 'SIGKILL'] as const)(
  'leaves no process after %s, and no copy after the next run',
  async (signal) => {
    const { shell, outside } = shop(
      (
        file,
      ) => `const daemon = require('child_process').spawn('sleep', ['600'], { detached: process.platform === 'linux', stdio: 'ignore' });
    fs.writeFileSync(${file} + '.new', JSON.stringify([process.pid, daemon.pid]));
    fs.renameSync(${file} + '.new', ${file});
    for (;;);`,
    );
    const before = shell.contents();
    const command = spawn(...shell.invocation('try', 'share.js', '--patch', 'change.diff', '--yes'));
    let said = '';
    command.stderr.on('data', (text) => (said += text));
    await vi.waitUntil(() => existsSync(outside), { timeout: 120_000 });
    const started: number[] = JSON.parse(readFileSync(outside, 'utf8'));
    command.kill(signal);
    const [status] = await once(command, 'close');
    if (signal === 'SIGINT') expect([status, said]).toEqual([130, expect.stringContaining('Cancelled.')]);
    await vi.waitUntil(() => !started.some(isRunning), { timeout: 120_000 });
    expect(shell.contents()).toEqual(before);

    rmSync(shell.file('share.test.js'));
    shell.json('try', 'share.js', '--patch', 'change.diff', '--command', 'true', '--yes');
    expect(readdirSync(RUNS)).toEqual([]);
  },
);

/** A process that has ended may wait long for a parent to collect it. */
function isRunning(id: number): boolean {
  try {
    return process.platform === 'linux'
      ? !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8'))
      : process.kill(id, 0);
  } catch {
    return false;
  }
}
