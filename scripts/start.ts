import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { userDataFolder } from '../src/system/disk/user-data-folder';
import { buildInto } from './build/write-dist';
import { desktopArgs, findDesktopCode, hasDisplay, requireDisplay } from './editor/desktop';
import { installEditor } from './editor/install';
import { editorEnvironment, Profile, QUIET_SETTINGS } from './editor/profile';
import { runQuietly } from './run-program';
import { root, typedPath } from './folders';
import { ensureSampleCopy } from './copy-sample';
import { serve } from './start/run-code-server';
import { openStateFolder } from './start/state-folder';
import { runTask } from './run-task';

runTask(async () => {
  const { values, positionals } = parseArgs({
    options: { port: { type: 'string' }, fresh: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error('Usage: npm start [-- [FOLDER] [--port PORT] [--fresh]]');
  const port = values.port === undefined ? undefined : portOf(values.port);
  const chosen = positionals[0] === undefined ? undefined : existingFolder(positionals[0]);

  const { folder: stateFolder, previous } = openStateFolder(userDataFolder('peruse-dev'), {
    fresh: values.fresh ?? false,
  });
  if (previous) console.log(`Starting afresh in ${stateFolder}. Your earlier work stays in ${previous}.`);
  const folder = chosen ?? (await ensureSampleCopy(stateFolder));

  const installed = process.env.PERUSE_EDITOR === undefined && hasDisplay() ? findDesktopCode() : undefined;
  if (installed) return openOnDesktop(installed, folder, []);

  const editor = await installEditor();
  const profile = new Profile(join(stateFolder, editor.kind));
  // Between two side bars, a laptop's screen has no room for the minimap.
  const layout = { 'workbench.startupEditor': 'readme', 'editor.minimap.enabled': false };
  if (!profile.hasSettings) profile.writeSettings({ ...QUIET_SETTINGS, ...layout });
  if (editor.kind === 'code-server') await serve(editor, { stateFolder, profile, folder, port });
  else await openOnDesktop(editor.executable, folder, desktopArgs(profile));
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
