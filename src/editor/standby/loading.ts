import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { compileFunction } from 'node:vm';

const SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

/** What `require` gives, but reading, compiling and running the bundle each get a turn of their own. */
export async function loadInSteps(bundle: string): Promise<unknown> {
  const source = await readFile(bundle, 'utf8');
  await sleep();
  const run = compileFunction(source, SCOPE, { filename: bundle }) as (...scope: unknown[]) => void;
  await sleep();
  const module = { exports: {} };
  run(module.exports, createRequire(bundle), module, bundle, dirname(bundle));
  await sleep();
  return module.exports;
}
