import assert from 'node:assert/strict';
import { before, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { Root } from '../../src/editor/workspace/root';
import { findProject } from '../../src/system/disk/project-folder';
import { diskPorts } from '../../src/system/port-wiring';
import { createWorkerClient } from '../../src/system/worker/worker-client';
import { eventually } from './harness/until';
import { activatePeruse, openFile, workspacePath, writeFile } from './harness/workspace';

describe('evidence from the editor’s own TypeScript server', () => {
  let study: Root['study'];
  let gather: (signal: AbortSignal) => Promise<string[]>;

  before(async () => {
    writeFile('tsconfig.json', '{}');
    writeFile('clock.ts', 'export function backOff(tries: number) {\n  return 2 ** tries;\n}\n');
    writeFile(
      'retry.ts',
      "import { backOff } from './clock';\n\nexport function retry(tries: number) {\n  return backOff(tries);\n}\n",
    );
    writeFile('main.ts', "import { retry } from './retry';\n\nconsole.log(retry(3));\n");
    await openFile('retry.ts');
    const { extensionPath } = await activatePeruse();
    const syntax = createWorkerClient(`${extensionPath}/dist/worker.js`, `${extensionPath}/dist/syntax`);
    const project = findProject(workspacePath());
    const root = new Root(project, diskPorts(project, syntax));
    root.setFolders([vscode.Uri.file(workspacePath())]);
    ({ study } = root);
    const passage = { source: await root.study.sources.get('retry.ts'), range: { start: 4, end: 4 } };
    gather = async (signal) =>
      (await root.study.evidence.fromProject(passage, 'en', signal)).map(
        ({ path, line, text }) => `${path}:${line} ${text}`,
      );
  });

  it('quotes callers and definitions in other files, and no import', async () => {
    await eventually(async () =>
      assert.deepEqual(await gather(new AbortController().signal), [
        'main.ts:3 console.log(retry(3));',
        'clock.ts:1 export function backOff(tries: number) {',
      ]),
    );
  });

  it('leads the plan to a callee that no file name gives away', async () => {
    writeFile('lib/index.ts', "export { jitter } from './random';\n");
    writeFile('lib/random.ts', 'export function jitter(ms: number) {\n  return ms * 1.1;\n}\n');
    writeFile(
      'wait.ts',
      "import { jitter } from './lib';\n\nexport function wait() {\n  return jitter(5);\n}\n",
    );
    await openFile('wait.ts');
    await study.targets.track('.');
    await study.reading.mark({ source: await study.sources.get('wait.ts'), range: { start: 1, end: 5 } });
    await eventually(async () => {
      const [{ path, reason }] = await study.suggestions.list();
      assert.deepEqual([path, reason], ['lib/random.ts', { kind: 'callee', caller: 'wait' }]);
    });
  });

  it('gives nothing once it is cancelled', async () => {
    assert.deepEqual(await gather(AbortSignal.abort()), []);
  });
});
