import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runQuietly } from '../run-program';
import type { CodeServer } from './install';
import { editorEnvironment, type Profile } from './profile';

export interface ServerOptions {
  /** Only a test's short-lived server may go without a password. */
  access: { password: string } | 'open';
  /** Whether every folder is trusted without asking. */
  trusted: boolean;
  /** By default, any free port. */
  port?: number;
  env?: Record<string, string>;
  /** A script that every process of the server, the extension host included, loads first. */
  preload?: string;
}

export interface RunningServer {
  port: number;
  /** The address at which a window opens this folder or `.code-workspace` file. */
  urlOf(path: string): string;
  output(): string;
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts code-server on loopback, and resolves once it listens. */
export async function startServer(
  editor: CodeServer,
  profile: Profile,
  options: ServerOptions,
): Promise<RunningServer> {
  const { node, args, env } = commandLine(editor, profile, options.access);
  const child = spawn(
    node,
    [
      ...(options.preload ? ['--require', options.preload] : []),
      ...args,
      `--bind-addr=127.0.0.1:${options.port ?? 0}`,
      '--disable-telemetry',
      '--disable-update-check',
      '--disable-getting-started-override',
      '--disable-proxy',
      ...(options.trusted ? ['--disable-workspace-trust'] : []),
    ],
    { env: { ...env, ...options.env }, stdio: ['ignore', 'pipe', 'pipe'] },
  );
  const kill = (): void => void child.kill();
  process.once('exit', kill);
  const ended = once(child, 'exit').finally(() => process.off('exit', kill));

  let output = '';
  const port = await new Promise<number>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        const listening = /listening on http:\/\/127\.0\.0\.1:(\d+)\//.exec(output);
        if (listening) resolve(Number(listening[1]));
      });
    }
    ended.then(() => reject(new Error(`code-server stopped before it was ready:\n${output}`)), reject);
  });
  return {
    port,
    urlOf: (path) => serverUrl(port, path),
    output: () => output,
    ended,
    async stop() {
      kill();
      await ended;
    },
  };
}

export function serverUrl(port: number, path: string): string {
  const kind = path.endsWith('.code-workspace') ? 'workspace' : 'folder';
  return `http://127.0.0.1:${port}/?${kind}=${encodeURIComponent(path).replaceAll('%2F', '/')}`;
}

/** Replaces whichever version is there. */
export async function installInServer(editor: CodeServer, profile: Profile, vsix: string): Promise<void> {
  const { node, args, env } = commandLine(editor, profile, 'open');
  await runQuietly(node, [...args, '--install-extension', vsix, '--force'], { env });
}

/** The package's `code-server` wrapper splits arguments at spaces and takes any Node, so we go around it. */
function commandLine(
  { prefix }: CodeServer,
  profile: Profile,
  access: ServerOptions['access'],
): { node: string; args: string[]; env: Record<string, string> } {
  // A file of our own, or code-server would create and obey one in the user's home.
  const config = join(profile.folder, 'code-server.yaml');
  const auth = access === 'open' ? { auth: 'none' } : { auth: 'password', password: access.password };
  writeFileSync(config, JSON.stringify(auth), { mode: 0o600 });
  return {
    node: join(prefix, 'bin/node'),
    args: [join(prefix, 'share/code-server/out/node/entry.js'), `--config=${config}`, ...profile.args],
    env: editorEnvironment({ EXTENSIONS_GALLERY: '{}' }),
  };
}
