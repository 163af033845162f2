import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildInto } from './build/dist';
import { packageExtension } from './build/extension';
import { installInServer, startServer } from './editor/code-server';
import { desktopArgs, findDesktopCode, hasDisplay, requireDisplay } from './editor/desktop';
import { type CodeServer, installEditor } from './editor/install';
import { editorEnvironment, Profile, QUIET_SETTINGS } from './editor/profile';
import { runQuietly } from './programs';
import { removeFolder, root, scratchFolder, typedPath } from './project';
import { copySample } from './sample';
import { runTask } from './task';

runTask(async () => {
  const { values, positionals } = parseArgs({
    options: { port: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error('Usage: npm start [-- [FOLDER] [--port PORT]]');
  const port = portOf(values.port ?? '0');
  const chosen = positionals[0] === undefined ? undefined : existingFolder(positionals[0]);
  const folder = chosen ?? (await copySample(join(scratchFolder('sample'), 'jobqueue')));

  const installed = process.env.PERUSE_EDITOR === undefined && hasDisplay() ? findDesktopCode() : undefined;
  if (installed) return openOnDesktop(installed, folder, []);

  const editor = await installEditor();
  const profile = new Profile(scratchFolder('profile'));
  profile.writeSettings({ ...QUIET_SETTINGS, 'workbench.startupEditor': chosen ? 'none' : 'readme' });
  try {
    // Our own sample needs no question about trust. Any other folder gets it.
    if (editor.kind === 'code-server') await serve(editor, profile, folder, { port, trusted: !chosen });
    else await openOnDesktop(editor.executable, folder, desktopArgs(profile));
  } finally {
    removeFolder(profile.folder);
  }
});

async function openOnDesktop(program: string, folder: string, args: string[]): Promise<void> {
  requireDisplay();
  await buildInto(join(root, 'dist'), 'debug');
  console.log(`Opening ${folder} in VS Code, with Peruse loaded.`);
  await runQuietly(program, [...args, '--new-window', `--extensionDevelopmentPath=${root}`, folder], {
    // The user's own VS Code may be reached through variables that its terminal sets.
    env: args.length > 0 ? editorEnvironment() : process.env,
  });
}

async function serve(
  editor: CodeServer,
  profile: Profile,
  folder: string,
  options: { port: number; trusted: boolean },
): Promise<void> {
  console.log('Building Peruse…');
  const vsix = join(profile.folder, 'peruse.vsix');
  await packageExtension(vsix);
  await installInServer(editor, profile, vsix);
  const password = randomBytes(12).toString('hex');
  const server = await startServer(editor, profile, { ...options, access: { password } });
  console.log(`
Peruse is running in code-server ${editor.version}, on this machine only.

  Open      ${server.urlOf(folder)}
  Password  ${password}

From another machine, first run: ssh -L ${server.port}:127.0.0.1:${server.port} THIS_MACHINE
Press Ctrl+C to stop. What you record stays with the folder.`);

  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const crashed = await Promise.race([interrupted.then(() => false), server.ended.then(() => true)]);
  await server.stop();
  if (crashed) throw new Error(`code-server stopped:\n${server.output()}`);
}

function existingFolder(typed: string): string {
  const folder = typedPath(typed);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Give the folder that holds it.`);
  return folder;
}

function portOf(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new Error(`--port takes a number up to 65535, not "${typed}".`);
}
