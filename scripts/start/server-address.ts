import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { replaceFile } from '../../src/system/disk/atomic-writes';

export interface Address {
  readonly port: number;
  readonly password: string;
}

/** Below the ports that systems lend to outgoing connections, which could be holding ours at the next start. */
const PORTS = [20_000, 32_768] as const;

/**
 * The state folder's address of last time, unless another port is wanted. The browser keeps the editor's state
 * and secrets by origin, so a port that is taken is refused, and never swapped for another in silence.
 */
export async function claimAddress(stateFolder: string, wanted?: number): Promise<Address> {
  const file = join(stateFolder, 'address.json');
  const saved = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Address) : undefined;
  const asked = wanted ?? saved?.port;
  const port = asked === undefined || asked === 0 ? await anyFreePort() : asked;
  if (!(await isFree(port))) {
    const loss =
      port === saved?.port ? ", where the browser will lack your open tabs and the tutor's key" : '';
    throw new Error(`Port ${port} is not free. Stop what is using it, or choose another with --port${loss}.`);
  }
  if (saved && saved.port !== port)
    console.log(
      `Your open tabs and the tutor's key stay with the last port. To return: --port ${saved.port}`,
    );
  const address = { port, password: saved?.password ?? randomBytes(12).toString('hex') };
  await replaceFile(file, JSON.stringify(address));
  return address;
}

async function anyFreePort(): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    const port = randomInt(...PORTS);
    if (await isFree(port)) return port;
  }
  throw new Error('No free port was found on 127.0.0.1. Choose one with --port.');
}

async function isFree(port: number): Promise<boolean> {
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch {
    return false;
  }
  await once(server.close(), 'close');
  return true;
}
