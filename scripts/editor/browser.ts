import { existsSync, readFileSync } from 'node:fs';
import { type Browser, chromium } from '@playwright/test';
import { findProgram, runQuietly, succeeds } from '../run-program';
import { isRoot } from './desktop';

export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: await installBrowser(),
    headless: process.env.PERUSE_HEADED === undefined,
    chromiumSandbox: !isRoot,
    // Readers have scroll bars, which take room and show that there is more.
    ignoreDefaultArgs: ['--hide-scrollbars'],
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // The tests need nothing but the editor on loopback, so nothing else may resolve.
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** The path of a Chromium: PERUSE_CHROMIUM, else one on PATH, else Debian's, else Playwright's. */
export async function installBrowser(): Promise<string> {
  const named = process.env.PERUSE_CHROMIUM;
  if (named !== undefined) {
    const path = findProgram(named);
    if (!path) throw new Error(`PERUSE_CHROMIUM is "${named}", which is not a program.`);
    return path;
  }
  return findChromium() ?? (isRoot && isDebian() ? fromDebian() : fromPlaywright());
}

function findChromium(): string | undefined {
  return findProgram('chromium', 'chromium-browser', 'google-chrome');
}

/** Debian itself: on Ubuntu the package only installs a snap. */
function isDebian(): boolean {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

async function fromDebian(): Promise<string> {
  console.error("Installing Debian's chromium, with Chinese and emoji fonts…");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const packages = ['chromium', 'fonts-noto-cjk', 'fonts-noto-color-emoji'];
  await runQuietly('apt-get', ['update'], { env });
  await runQuietly('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
  const path = findChromium();
  if (!path) throw new Error('apt-get installed chromium, but it is not on PATH.');
  return path;
}

async function fromPlaywright(): Promise<string> {
  const path = chromium.executablePath();
  const install = [require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium'];
  if (existsSync(path) || (await succeeds(process.execPath, install))) return path;
  throw new Error('Could not download Chromium. Put one on PATH, or name it in PERUSE_CHROMIUM.');
}
