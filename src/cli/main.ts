import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createStudy } from '../study/study';
import { findRoot, pathWithin } from '../system/disk/root';
import { DiskTree } from '../system/disk/working-tree';
import { bundledModels } from '../system/models/models';
import { diskPorts } from '../system/ports';
import { createDeferredSyntax } from '../system/syntax/deferred';
import type { Project } from './host';
import { run } from './run';

function openProject(): Project {
  const folder = process.cwd();
  const root = findRoot(folder);
  const tree = new DiskTree(root, readFile);
  const study = createStudy({ ...diskPorts(root, createDeferredSyntax(join(__dirname, 'syntax'))), tree });
  return { folder, root, study, tree, pathOf: (file) => pathWithin(root, file) };
}

/** It blocks, which is quicker, and unlike the editor this process has nothing to do meanwhile. */
function readFile(file: string): Promise<Uint8Array> {
  return new Promise((resolve) => resolve(readFileSync(file)));
}

// A reader such as `head` may leave early. Whatever is being recorded must still be finished.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) console.error(`peruse: Could not write the output: ${error.message}`);
    process.exitCode = 1;
  });
}

const models = bundledModels(join(__dirname, 'openai.js'));
void run(process.argv.slice(2), { streams: process, env: process.env, models, openProject, readFile }).then(
  (status) => {
    process.exitCode ??= status;
  },
);
