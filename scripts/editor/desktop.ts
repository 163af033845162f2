import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { findProgram, runQuietly } from '../run-program';
import type { DesktopCode } from './install';
import { editorEnvironment, type Profile } from './profile';

/** Chromium, and so Electron, refuses to start as root with its sandbox on. */
export const isRoot = process.getuid?.() === 0;

/** The command of the user's own VS Code. On macOS it is not on PATH unless they have put it there. */
export function findDesktopCode(): string | undefined {
  // As root it would refuse to start with the user's profile.
  if (isRoot) return undefined;
  return findProgram(
    'code',
    'code-insiders',
    '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
  );
}

export function desktopArgs(profile: Profile): string[] {
  return [
    ...profile.args,
    '--skip-welcome',
    '--skip-release-notes',
    '--disable-updates',
    '--disable-telemetry',
    ...(isRoot ? ['--no-sandbox'] : []),
  ];
}

export async function installInDesktop(
  { executable }: DesktopCode,
  profile: Profile,
  vsix: string,
): Promise<void> {
  const cli = resolveCliPathFromVSCodeExecutablePath(executable);
  await runQuietly(cli, [...desktopArgs(profile), '--install-extension', vsix], { env: editorEnvironment() });
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
}

export function requireDisplay(): void {
  if (hasDisplay()) return;
  throw new Error(
    'Desktop VS Code needs a display. Run this under `xvfb-run -a`, or install micromamba so that code-server is used.',
  );
}
