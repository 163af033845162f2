import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Address } from './server-address';

export type Instance =
  /** Later starts wait until `announce` gives them the address. */
  | { readonly kind: 'first'; announce(address: Address): void; release(): void }
  | { readonly kind: 'later'; readonly address: Address };

/** One code-server to a state folder. The lock is a socket, so it ends with its process however that ends. */
export async function claimInstance(stateFolder: string): Promise<Instance> {
  const path = lockOf(stateFolder);
  try {
    return await listenAt(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
  }
  const answer = await text(connect(path)).catch(() => '');
  if (answer) return { kind: 'later', address: JSON.parse(answer) as Address };
  rmSync(path, { force: true });
  return listenAt(path);
}

/** Not in the state folder, because a socket's path is cut off after about 100 bytes. */
export function lockOf(stateFolder: string): string {
  return join(tmpdir(), `peruse-${createHash('sha256').update(stateFolder).digest('hex').slice(0, 16)}.lock`);
}

async function listenAt(path: string): Promise<Instance> {
  let settle: (answer: string) => void;
  const answer = new Promise<string>((resolve) => (settle = resolve));
  const server = createServer((socket) => {
    // A later start may be interrupted while it waits.
    socket.on('error', () => undefined);
    void answer.then((said) => socket.end(said));
  });
  await once(server.listen(path), 'listening');
  // The answer holds the password.
  chmodSync(path, 0o600);
  return {
    kind: 'first',
    announce: (address) => settle(JSON.stringify(address)),
    release() {
      server.close();
      settle('');
    },
  };
}
