import { _electron, type Page } from '@playwright/test';
import { launchBrowser } from '../../../scripts/editor/browser';
import { type RunningServer, startServer } from '../../../scripts/editor/code-server';
import { desktopArgs, isRoot, requireDisplay } from '../../../scripts/editor/desktop';
import type { CodeServer, DesktopCode, Editor } from '../../../scripts/editor/install';
import { editorEnvironment, type Profile } from '../../../scripts/editor/profile';
import { Companion } from './companion';
import { expect } from './expect';
import { QuickInput } from './quick-input';

/** An editor with one window: all that differs between code-server in Chromium and desktop VS Code. */
export interface EditorWindow {
  /** Starts the editor and gives its page. After `quit`, it starts again with the state that it saved. */
  start(env: Record<string, string>): Promise<Page>;
  reload(): Promise<void>;
  /** Closes the window as a person would, so that extensions are deactivated. */
  quit(): Promise<void>;
  dispose(): Promise<void>;
}

export interface WindowOptions {
  profile: Profile;
  /** A folder or a `.code-workspace` file. */
  open: string;
  trusted: boolean;
  size: { width: number; height: number };
  scale: number;
}

export async function windowOf(editor: Editor, options: WindowOptions): Promise<EditorWindow> {
  return editor.kind === 'code-server' ? inBrowser(editor, options) : onDesktop(editor, options);
}

async function inBrowser(editor: CodeServer, options: WindowOptions): Promise<EditorWindow> {
  const { profile, open, trusted, size, scale } = options;
  const browser = await launchBrowser();
  const context = await browser.newContext({
    viewport: size,
    deviceScaleFactor: scale,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  page.on('dialog', (dialog) => void dialog.accept());
  let server: RunningServer | undefined;

  /**
   * A page that is simply left may be gone before it has told its extension host, which then lives on for
   * hours. So the workbench is shut down first, and the page stays until the host has exited.
   */
  const shutDown = async (): Promise<void> => {
    // Only the reload command waits for open editors and the like to be saved. The reload itself is cancelled.
    await page.evaluate(`void (navigation.onnavigate = (event) => {
      event.preventDefault();
      navigation.onnavigate = null;
    })`);
    await runReloadCommand(page);
    await page.waitForFunction('navigation.onnavigate === null');
    // The workbench refuses while it is still backing up unsaved edits.
    const agrees = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await expect.poll(agrees, { message: 'the workbench agrees to close' }).toBe(true);
    const count = (pattern: RegExp): number => server?.output().match(pattern)?.length ?? 0;
    const hosts = () => count(/Launched Extension Host/g) - count(/Extension Host Process exited/g);
    await expect.poll(hosts, { message: 'every extension host has exited', intervals: [50] }).toBe(0);
  };
  return {
    async start(env) {
      // The same port again, because the browser keeps the workbench's state by origin.
      server = await startServer(editor, profile, {
        access: 'open',
        trusted,
        env,
        preload: Companion.clockScript,
        port: server?.port,
      });
      await page.goto(server.urlOf(open), { waitUntil: 'commit' });
      return page;
    },
    async reload() {
      await shutDown();
      await page.reload({ waitUntil: 'commit' });
    },
    async quit() {
      await shutDown();
      await page.goto('about:blank');
      await server?.stop();
    },
    async dispose() {
      await browser.close();
      await server?.stop();
    },
  };
}

async function runReloadCommand(page: Page): Promise<void> {
  const palette = new QuickInput(page);
  await palette.choose('>Developer: Reload Window', palette.row('Developer: Reload Window'));
}

function onDesktop({ executable }: DesktopCode, options: WindowOptions): EditorWindow {
  const { profile, open, trusted, size, scale } = options;
  requireDisplay();
  let app: Awaited<ReturnType<typeof _electron.launch>> | undefined;
  const quit = async (): Promise<void> => {
    await app?.close();
    app = undefined;
  };
  return {
    async start(env) {
      app = await _electron.launch({
        executablePath: executable,
        args: [
          open,
          ...desktopArgs(profile),
          `--force-device-scale-factor=${scale}`,
          ...(trusted ? ['--disable-workspace-trust'] : []),
        ],
        env: editorEnvironment(env),
        chromiumSandbox: !isRoot,
      });
      const page = await app.firstWindow();
      await page.setViewportSize(size);
      return page;
    },
    async reload() {
      const page = await app?.firstWindow();
      if (!page) throw new Error('The editor is not running.');
      await Promise.all([page.waitForEvent('load'), runReloadCommand(page)]);
    },
    quit,
    dispose: quit,
  };
}
