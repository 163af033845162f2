import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { activatePeruse, workspacePath } from './workspace';

/** Runs the `peruse` command in the open folder, as a process of its own, and gives its JSON. */
export async function inTerminal(...args: string[]) {
  const cli = join((await activatePeruse()).extensionPath, 'dist/cli.js');
  const options = { cwd: workspacePath(), env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
  const { stdout } = await promisify(execFile)(process.execPath, [cli, ...args, '--json'], options);
  return JSON.parse(stdout);
}
