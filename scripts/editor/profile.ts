import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export type Settings = Record<string, unknown>;

/** An editor's settings, state and extensions, kept apart from the user's own. */
export class Profile {
  readonly userData: string;
  readonly extensions: string;
  private readonly settingsFile: string;

  constructor(readonly folder: string) {
    this.userData = join(folder, 'data');
    this.extensions = join(folder, 'extensions');
    this.settingsFile = join(this.userData, 'User', 'settings.json');
    for (const path of [dirname(this.settingsFile), this.extensions]) mkdirSync(path, { recursive: true });
  }

  get args(): string[] {
    return [`--user-data-dir=${this.userData}`, `--extensions-dir=${this.extensions}`];
  }

  get hasSettings(): boolean {
    return existsSync(this.settingsFile);
  }

  /** Only before the editor's first use: it adopts unpacked folders while it has no list of extensions. */
  addExtension(folder: string): void {
    cpSync(folder, join(this.extensions, basename(folder)), { recursive: true });
  }

  writeSettings(settings: Settings): void {
    writeFileSync(this.settingsFile, JSON.stringify(settings, null, 2));
  }
}

/** No welcome page, chat side bar, recommendations or calls home. */
export const QUIET_SETTINGS: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'extensions.ignoreRecommendations': true,
  'extensions.autoCheckUpdates': false,
  'git.openRepositoryInParentFolders': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
};

export const TEST_SETTINGS: Settings = {
  ...QUIET_SETTINGS,
  // Menus and dialogs are then part of the page in desktop VS Code too, where a test can reach them.
  'window.titleBarStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.dialogStyle': 'custom',
  'files.simpleDialog.enable': true,
  // The browser's default differs from the desktop's, and would save under a test of unsaved edits.
  'files.autoSave': 'off',
  // No debugger for Python is installed.
  'debug.allowBreakpointsEverywhere': true,
  'window.confirmBeforeClose': 'never',
  'editor.cursorBlinking': 'solid',
  'workbench.reduceMotion': 'on',
};

/**
 * The environment for an editor of our own. In an editor's terminal, some variables would send the
 * command to that editor instead; others would override code-server's address and password.
 */
export function editorEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  const overriding = /^(VSCODE_|ELECTRON_|CODE_SERVER_|(HASHED_)?PASSWORD$|PORT$)/;
  const inherited = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !overriding.test(entry[0]),
  );
  return { ...Object.fromEntries(inherited), ...extra };
}
