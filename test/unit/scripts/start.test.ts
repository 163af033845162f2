import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { removeFolder, scratchFolder } from '../../../scripts/folders';
import { ensureSampleCopy } from '../../../scripts/copy-sample';
import { claimAddress } from '../../../scripts/start/server-address';
import { claimInstance, lockOf } from '../../../scripts/start/single-instance';
import { openStateFolder } from '../../../scripts/start/state-folder';
import { userDataFolder } from '../../../src/system/disk/user-data-folder';

function scratch(): string {
  const folder = scratchFolder('start');
  onTestFinished(() => removeFolder(folder));
  return folder;
}

describe('the state folder of npm start', () => {
  it('is in the user’s data folder', () => {
    const home = scratch();
    vi.stubEnv('XDG_DATA_HOME', home);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(userDataFolder('peruse-dev')).toBe(join(home, 'peruse-dev'));
    vi.stubEnv('XDG_DATA_HOME', '');
    const usual = userDataFolder('peruse-dev');
    vi.stubEnv('XDG_DATA_HOME', 'relative');
    expect(userDataFolder('peruse-dev')).toBe(usual);
  });

  it('keeps its sample between starts, and a fresh start leaves that study where it was', async () => {
    const data = scratch();
    const first = openStateFolder(data, { fresh: false });
    const sample = await ensureSampleCopy(first.folder);
    mkdirSync(join(sample, '.peruse'));
    writeFileSync(join(sample, 'README.md'), 'Mine.');
    expect(await ensureSampleCopy(openStateFolder(data, { fresh: false }).folder)).toBe(sample);

    const fresh = openStateFolder(data, { fresh: true });
    expect(fresh.previous).toBe(first.folder);
    expect(existsSync(join(await ensureSampleCopy(fresh.folder), '.peruse'))).toBe(false);
    expect(openStateFolder(data, { fresh: false })).toEqual({ folder: fresh.folder });
    expect(readFileSync(join(sample, 'README.md'), 'utf8')).toBe('Mine.');
  });

  it('is the latest by number, not by spelling', () => {
    const data = scratch();
    for (const name of ['start-9', 'start-10', 'start-99 copy']) mkdirSync(join(data, name));
    expect(openStateFolder(data, { fresh: false }).folder).toBe(join(data, 'start-10'));
  });

  it('gets one sample from two starts at once', async () => {
    const folder = scratch();
    await Promise.all([ensureSampleCopy(folder), ensureSampleCopy(folder)]);
    expect(readdirSync(folder)).toEqual(['jobqueue']);
    expect(existsSync(join(folder, 'jobqueue/jobqueue/broker.py'))).toBe(true);
  });
});

describe('the address of code-server', () => {
  it('stays the same, and a port that was asked for is remembered', async () => {
    const folder = scratch();
    const first = await claimAddress(folder);
    expect(await claimAddress(folder)).toEqual(first);
    const { port } = await claimAddress(scratch());
    await claimAddress(folder, port);
    expect(await claimAddress(folder)).toEqual({ port, password: first.password });
  });

  it('is not given up when another program has its port', async () => {
    const folder = scratch();
    const first = await claimAddress(folder);
    const other = createServer().listen(first.port, '127.0.0.1');
    await once(other, 'listening');
    await expect(claimAddress(folder)).rejects.toThrow(`Port ${first.port} is not free`);
    await once(other.close(), 'close');
    expect(await claimAddress(folder)).toEqual(first);
  });
});

// code-server does not run on Windows.
describe.skipIf(process.platform === 'win32')('a second start', () => {
  async function claimFirst(folder: string) {
    const instance = await claimInstance(folder);
    if (instance.kind !== 'first') throw new Error('Another start was found.');
    onTestFinished(() => instance.release());
    return instance;
  }

  it('waits for the address of the first', async () => {
    const folder = scratch();
    const first = await claimFirst(folder);
    const second = claimInstance(folder);
    first.announce({ port: 1, password: 'p' });
    expect(await second).toEqual({ kind: 'later', address: { port: 1, password: 'p' } });
  });

  it('takes over from one that has failed', async () => {
    const folder = scratch();
    const first = await claimFirst(folder);
    const second = claimFirst(folder);
    first.release();
    expect((await second).kind).toBe('first');
  });

  it('takes over from one that was killed', async () => {
    const folder = scratch();
    const holding = 'require("net").createServer().listen(process.argv[1], () => console.log("held"))';
    const killed = spawn(process.execPath, ['-e', holding, lockOf(folder)]);
    await once(killed.stdout, 'data');
    killed.kill('SIGKILL');
    await once(killed, 'exit');
    expect((await claimFirst(folder)).kind).toBe('first');
  });
});
