import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installEditor } from '../../scripts/editor/install';
import { removeFolder, root, scratchFolder, userFoldersIn } from '../../scripts/folders';
import { expect, test } from './harness/test';

test('npm start comes back at its address, with its sample and settings and a new build', async () => {
  const { kind, version } = await installEditor();
  test.skip(kind !== 'code-server', 'Only code-server has an address.');
  const data = scratchFolder('data');
  const env = { ...process.env, ...userFoldersIn(data), PERUSE_EDITOR: `${kind}@${version}` };
  const stops: (() => Promise<unknown>)[] = [];

  async function start(...args: string[]) {
    const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts', ...args], {
      cwd: root,
      env,
    });
    const ended = once(child, 'close').then(([code]) => code);
    const stop = () => {
      child.kill('SIGINT');
      return ended;
    };
    stops.push(stop);
    let output = '';
    const printed = new Promise((resolve) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (output += text).includes('Ctrl+C') && resolve(undefined));
    });
    await Promise.race([printed, ended]);
    expect(output).toContain('Password');
    const [, url, password] = /Open +(\S+)\s+Password +(\S+)/.exec(output)!;
    return { url: new URL(url!), password, ended, stop };
  }

  try {
    const first = await start();
    const second = await start(data);
    expect(await second.ended).toBe(0);
    expect(second.url.origin).toBe(first.url.origin);
    expect(second.url.searchParams.get('folder')).toBe(data);
    expect(await first.stop()).toBe(0);

    const profile = join(data, 'peruse-dev/start-1/code-server');
    const installed = readdirSync(join(profile, 'extensions')).find((name) => name.startsWith('peruse.'))!;
    const bundle = join(profile, 'extensions', installed, 'dist/extension.js');
    const kept = [
      join(first.url.searchParams.get('folder')!, 'README.md'),
      join(profile, 'data/User/settings.json'),
    ];
    for (const file of [...kept, bundle]) writeFileSync(file, '{}');

    const again = await start();
    expect([again.url.href, again.password]).toEqual([first.url.href, first.password]);
    expect((await fetch(new URL('/healthz', again.url))).ok).toBe(true);
    expect(kept.map((file) => readFileSync(file, 'utf8'))).toEqual(['{}', '{}']);
    expect(readFileSync(bundle, 'utf8')).toContain('activate');
  } finally {
    await Promise.all(stops.map((stop) => stop()));
    removeFolder(data);
  }
});
