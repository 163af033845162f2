import { runQuietly } from '../run-program';
import { launchBrowser } from './browser';
import { type RunningServer, startServer } from './code-server';
import { desktopArgs, requireDisplay } from './desktop';
import type { CodeServer, DesktopCode, Editor } from './install';
import { editorEnvironment, type Profile } from './profile';

export interface TestModule {
  workspace: string;
  /** The folder of the extension under test. */
  extension: string;
  /** A CommonJS file that exports `run(): Promise<void>`. */
  module: string;
  env: Record<string, string>;
}

/** Only catches a hang. */
const LIMIT_MINUTES = 6;

/** Has the editor call the module's `run` in its extension host. Rejects if that does not succeed. */
export function runTestModule(editor: Editor, profile: Profile, test: TestModule): Promise<void> {
  return editor.kind === 'code-server' ? inServer(editor, profile, test) : inDesktop(editor, profile, test);
}

async function inServer(editor: CodeServer, profile: Profile, test: TestModule): Promise<void> {
  const browser = await launchBrowser();
  let server: RunningServer | undefined;
  try {
    server = await startServer(editor, profile, { access: 'open', trusted: true, env: test.env });
    const { port } = server;
    const remote = (path: string): string => `vscode-remote://127.0.0.1:${port}${encodeURI(path)}`;
    const payload = [
      ['extensionDevelopmentPath', remote(test.extension)],
      ['extensionTestsPath', remote(test.module)],
    ];
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    const log: string[] = [];
    await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) =>
      log.push(args.join(' ')),
    );
    await page.addInitScript('window.codeAutomationExit = (code) => (window.exited = { code });');
    await page.goto(
      `${server.urlOf(test.workspace)}&payload=${encodeURIComponent(JSON.stringify(payload))}`,
      {
        waitUntil: 'commit',
      },
    );
    const code = await page
      .waitForFunction('window.exited', null, { polling: 100, timeout: LIMIT_MINUTES * 60_000 })
      .then(
        () => page.evaluate<number>('window.exited.code'),
        () => 'no code in time',
      );
    if (code !== 0)
      throw new Error(`The extension host ended with ${code}:\n${log.join('\n')}\n${server.output()}`);
  } finally {
    await browser.close();
    await server?.stop();
  }
}

/** The arguments are those of @vscode/test-electron's `runTests`, which would turn off the sandbox for everyone. */
async function inDesktop({ executable }: DesktopCode, profile: Profile, test: TestModule): Promise<void> {
  requireDisplay();
  const args = [
    test.workspace,
    ...desktopArgs(profile),
    '--disable-workspace-trust',
    `--extensionDevelopmentPath=${test.extension}`,
    `--extensionTestsPath=${test.module}`,
  ];
  await runQuietly(executable, args, { env: editorEnvironment(test.env), timeout: LIMIT_MINUTES * 60_000 });
}
