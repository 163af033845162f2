import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, runQuietly } from './run-program';
import { removeFolder, root } from './folders';

/** The copy of the sample in `parent`, made on first use. It gets its name only once it is whole. */
export async function ensureSampleCopy(parent: string): Promise<string> {
  const folder = join(parent, 'jobqueue');
  if (existsSync(folder)) return folder;
  mkdirSync(parent, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    renameSync(await copySample(draft), folder);
  } catch (error) {
    removeFolder(draft);
    // Another start may have been quicker.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** Copies the sample project to `folder`, with one commit where there is git, so that notes can name it. */
async function copySample(folder: string): Promise<string> {
  cpSync(join(root, 'sample'), folder, {
    recursive: true,
    filter: (path) => !/\.peruse$|__pycache__$/.test(path),
  });
  const git = findProgram('git');
  if (!git) return folder;
  // The user may have no identity set, or a signing key or hooks that would stop to ask.
  const config = ['user.name=Peruse', 'user.email=', 'commit.gpgsign=false', 'core.hooksPath=no-hooks'];
  // In a git hook, GIT_DIR would point these commands at the outer repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  for (const args of [
    ['init'],
    ['add', '.'],
    ['commit', '--message', 'Add a job queue with leases and retries'],
  ]) {
    await runQuietly(git, [...config.flatMap((setting) => ['-c', setting]), ...args], { cwd: folder, env });
  }
  return folder;
}
