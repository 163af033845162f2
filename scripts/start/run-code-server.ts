import { join } from 'node:path';
import { packageExtension } from '../build/vsix';
import { installInServer, serverUrl, startServer } from '../editor/code-server';
import type { CodeServer } from '../editor/install';
import type { Profile } from '../editor/profile';
import { type Address, claimAddress } from './server-address';
import { claimInstance } from './single-instance';

export interface Serving {
  readonly stateFolder: string;
  readonly profile: Profile;
  readonly folder: string;
  readonly port?: number;
}

/** Runs code-server until it is interrupted, or says where the one that already runs shows the folder. */
export async function serve(
  editor: CodeServer,
  { stateFolder, profile, folder, port }: Serving,
): Promise<void> {
  const instance = await claimInstance(stateFolder);
  if (instance.kind === 'later') {
    console.log(`Peruse is already running.
${directions(instance.address, folder)}
For a new build or another port, stop the first \`npm start\` with Ctrl+C and start again.`);
    return;
  }
  try {
    const address = await claimAddress(stateFolder, port);
    await installBuild(editor, profile);
    // Trust is asked for even on the sample: a tab left open on any other folder reconnects to this address.
    const server = await startServer(editor, profile, {
      port: address.port,
      access: address,
      trusted: false,
      env: { PERUSE_START: '1' },
    });
    const interrupted = new Promise((resolve) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
    });
    instance.announce(address);
    console.log(`
Peruse is running in code-server ${editor.version}, on this machine only.
${directions(address, folder)}
From another machine, first run: ssh -L ${address.port}:127.0.0.1:${address.port} THIS_MACHINE
Press Ctrl+C to stop. The next start has the same address, settings and study.`);

    const crashed = await Promise.race([interrupted.then(() => false), server.ended.then(() => true)]);
    await server.stop();
    if (crashed) throw new Error(`code-server stopped:\n${server.output()}`);
  } finally {
    instance.release();
  }
}

async function installBuild(editor: CodeServer, profile: Profile): Promise<void> {
  console.log('Building Peruse…');
  const vsix = join(profile.folder, 'peruse.vsix');
  await packageExtension(vsix);
  await installInServer(editor, profile, vsix);
}

function directions({ port, password }: Address, folder: string): string {
  return `
  Open      ${serverUrl(port, folder)}
  Password  ${password}
`;
}
