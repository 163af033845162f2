import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { packageExtension } from '../../../scripts/build/vsix';
import { installInServer } from '../../../scripts/editor/code-server';
import { installInDesktop } from '../../../scripts/editor/desktop';
import { type Editor, installEditor } from '../../../scripts/editor/install';
import { Profile, type Settings, TEST_SETTINGS } from '../../../scripts/editor/profile';
import { removeFolder, root, scratchFolder, userFoldersIn } from '../../../scripts/folders';
import { Companion } from './companion';
import { windowOf } from './window';
import { Workbench } from './workbench';

export interface LaunchOptions {
  /** A folder to open in place. By default, a new scratch folder. */
  folder?: string;
  /** Copied into the folder first: where to, and where from in the checkout, as in `{ '.': 'sample' }`. */
  copy?: Record<string, string>;
  /** Written into the folder next: path and contents. */
  files?: Record<string, string | Uint8Array>;
  /** Called last before the editor starts, say to make a git repository. */
  prepare?: (folder: string) => unknown;
  /** A `.code-workspace` file in the folder, to open instead of it. */
  workspaceFile?: string;
  settings?: Settings;
  /** Names of folders in test/fixtures/extensions to install beside Peruse. */
  extensions?: string[];
  /** The time at which the extensions' clock starts. By default, the real time. */
  now?: Date | string;
  /** By default UTC if `now` is given, else a zone where it is noon, so that no test crosses a day by chance. */
  timeZone?: string;
  /** When false, the folder opens in Restricted Mode. */
  trusted?: boolean;
  /** More variables for the editor's processes. */
  env?: Record<string, string>;
  size?: { width: number; height: number };
  /** Device pixels per CSS pixel: 2 makes a sharp screenshot. */
  scale?: number;
}

/** Installs Peruse's VSIX in a clean editor and opens a window, with Peruse active. The caller must `close` it. */
export async function launch(options: LaunchOptions = {}): Promise<Workbench> {
  const { trusted = true, size = { width: 1400, height: 900 }, scale = 1 } = options;
  const editor = await installEditor();
  const scratch = scratchFolder('e2e');
  let workbench: Workbench | undefined;
  try {
    const folder = resolve(options.folder ?? join(scratch, 'project'));
    await fill(folder, options);
    const profile = new Profile(join(scratch, 'profile'));
    profile.writeSettings({
      ...TEST_SETTINGS,
      'security.workspace.trust.startupPrompt': 'never',
      ...options.settings,
    });
    await installExtensions(editor, profile, options.extensions ?? []);
    const companion = new Companion(join(scratch, 'companion'));

    const open = join(folder, options.workspaceFile ?? '');
    const window = await windowOf(editor, { profile, open, trusted, size, scale });
    const TZ = options.timeZone ?? (options.now ? 'UTC' : zoneAtNoon());
    const env = {
      ...userFoldersIn(join(scratch, 'data')),
      ...options.env,
      TZ,
      PERUSE_COMPANION: companion.folder,
    };
    workbench = new Workbench(folder, { window, profile, companion, scratch, env });
    if (options.now) workbench.clock.set(options.now);
    await workbench.start();
    return workbench;
  } catch (error) {
    await workbench?.close();
    removeFolder(scratch);
    throw error;
  }
}

async function fill(folder: string, { copy = {}, files = {}, prepare }: LaunchOptions): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [to, from] of Object.entries(copy))
    cpSync(resolve(root, from), join(folder, to), { recursive: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  await prepare?.(folder);
}

async function installExtensions(editor: Editor, profile: Profile, fixtures: string[]): Promise<void> {
  const folders = fixtures.map((name) => resolve(root, 'test/fixtures/extensions', name));
  for (const folder of [...folders, Companion.extension]) profile.addExtension(folder);

  const vsix = process.env.PERUSE_VSIX ?? join(profile.folder, 'peruse.vsix');
  if (!process.env.PERUSE_VSIX) await packageExtension(vsix);
  await (editor.kind === 'code-server'
    ? installInServer(editor, profile, vsix)
    : installInDesktop(editor, profile, vsix));
}

function zoneAtNoon(): string {
  // These names have the sign reversed: Etc/GMT+3 is three hours behind UTC.
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}
