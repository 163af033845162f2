#!/usr/bin/env node
// The `peruse` executable. It runs the bundle of main.ts from the bytecode that an earlier run of the same
// subcommand left beside it, because compiling that bundle is a third of a short command's time. Node has
// this built in from version 22, as `module.enableCompileCache`.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

const bundle = join(__dirname, 'cli-main.js');
const subcommand = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
const bytecodeFile = join(__dirname, 'bytecode', subcommand);

// V8 checks its own version, but of the source only the length.
const { size, mtimeMs, ctimeMs } = statSync(bundle);
const stamp = Buffer.from(`${size} ${mtimeMs} ${ctimeMs} ${process.arch}`.padEnd(80));

const cachedData = readBytecode();
const source = `(function (require, module, exports, __filename, __dirname) {${readFileSync(bundle, 'utf8')}\n})`;
const script = new Script(source, { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected) {
  process.once('exit', (status) => {
    if (status === 0) writeBytecode();
  });
}
const start = script.runInThisContext() as (...scope: unknown[]) => void;
const exported = {};
start(require, { exports: exported }, exported, bundle, __dirname);

function readBytecode(): Buffer | undefined {
  try {
    const bytes = readFileSync(bytecodeFile);
    return bytes.subarray(0, stamp.length).equals(stamp) ? bytes.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeBytecode(): void {
  try {
    mkdirSync(dirname(bytecodeFile), { recursive: true });
    const draft = `${bytecodeFile}.${process.pid}.tmp`;
    writeFileSync(draft, Buffer.concat([stamp, script.createCachedData()]), { flush: true });
    renameSync(draft, bytecodeFile);
  } catch {
    // An installation that the user cannot write to just starts more slowly.
  }
}
