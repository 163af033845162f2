import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { findProgram, runQuietly } from '../run-program';
import { cacheFolder, removeFolder } from '../folders';

export type Editor = CodeServer | DesktopCode;
export interface CodeServer {
  kind: 'code-server';
  version: string;
  /** The conda environment that holds it and its own Node. */
  prefix: string;
}
export interface DesktopCode {
  kind: 'vscode';
  version: string;
  executable: string;
}

const DEFAULT_VERSIONS = { 'code-server': '4.114.0', vscode: '1.114.0' };

/** The editor that PERUSE_EDITOR names, else the best that this machine can get. Fetched on first use. */
export async function installEditor(): Promise<Editor> {
  const wanted = process.env.PERUSE_EDITOR ?? (canGetCodeServer() ? 'code-server' : 'vscode');
  const [kind, pinned] = wanted.split('@');
  if (
    (kind !== 'code-server' && kind !== 'vscode') ||
    (pinned !== undefined && !/^\w[\w.-]*$/.test(pinned))
  ) {
    throw new Error(`PERUSE_EDITOR is "${wanted}". Use code-server or vscode, with an optional @VERSION.`);
  }
  const version = pinned ?? DEFAULT_VERSIONS[kind];
  if (kind === 'code-server') return { kind, version, prefix: await installCodeServer(version) };
  const cachePath = join(cacheFolder, 'vscode');
  mkdirSync(cachePath, { recursive: true });
  return { kind, version, executable: await downloadAndUnzipVSCode({ version, cachePath }) };
}

function canGetCodeServer(): boolean {
  // conda-forge has no Windows build of it.
  if (process.platform === 'win32') return false;
  return existsSync(linkTo(DEFAULT_VERSIONS['code-server'])) || findConda() !== undefined;
}

function findConda(): string | undefined {
  return findProgram('micromamba', 'mamba', 'conda');
}

function linkTo(version: string): string {
  return join(cacheFolder, `code-server-${version}`);
}

/**
 * A conda environment cannot be moved, so it is made under a unique name and linked once it is whole.
 * An interrupted install is so never used, and of two at once the first wins.
 */
async function installCodeServer(version: string): Promise<string> {
  const link = linkTo(version);
  if (existsSync(link)) return realpathSync(link);
  const conda = findConda();
  if (!conda) throw new Error(`Getting code-server ${version} needs micromamba, mamba or conda on PATH.`);

  console.error(`Installing code-server ${version} from conda-forge into ${cacheFolder}…`);
  mkdirSync(cacheFolder, { recursive: true });
  const attempt = mkdtempSync(`${link}-`);
  const prefix = join(attempt, 'env');
  try {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await runQuietly(conda, [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      ...channel,
      `code-server=${version}`,
    ]);
    if (!existsSync(link)) {
      // The link may be there and dangle, if its environment was deleted.
      rmSync(link, { force: true });
      symlinkSync(prefix, link);
      return prefix;
    }
  } catch (error) {
    removeFolder(attempt);
    throw error;
  }
  removeFolder(attempt);
  return realpathSync(link);
}
