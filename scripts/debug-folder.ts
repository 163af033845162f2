// Makes the folder that F5 opens. The launch configuration can name only a path in the checkout, so that is a
// link, and what was read outlasts `git clean`.
import { cpSync, existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { userDataFolder } from '../src/system/disk/user-data-folder';
import { root } from './folders';
import { ensureSampleCopy } from './copy-sample';
import { runTask } from './run-task';

runTask(async () => {
  const link = join(root, '.cache/jobqueue');
  const parent = join(userDataFolder('peruse-dev'), 'debug');
  // A real folder there holds a study, which moves out unless that would overwrite another.
  if (lstatSync(link, { throwIfNoEntry: false })?.isDirectory()) {
    if (existsSync(parent)) return;
    cpSync(link, join(parent, basename(link)), { recursive: true });
  }
  const folder = await ensureSampleCopy(parent);
  rmSync(link, { recursive: true, force: true });
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(folder, link, 'junction');
});
