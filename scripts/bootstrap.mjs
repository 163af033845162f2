// Runs scripts/<task>.ts. This file and the one it imports are plain JavaScript with no dependencies,
// because in a fresh clone they run before anything is installed.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { installDependencies } from './dependencies.mjs';

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Peruse needs Node 20 or later, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
installDependencies();

const [task, ...args] = process.argv.slice(2);
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const script = fileURLToPath(new URL(`${task}.ts`, import.meta.url));
const child = spawn(process.execPath, ['--import', tsx, script, ...args], { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
