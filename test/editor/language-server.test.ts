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
    const clock = (name: string) =>
      `class ${name} {\n  backOff(tries: number) {\n    return 2 ** tries;\n  }\n}\n`;
    writeFile('clock.ts', `${clock('Slow')}${clock('Fast')}export const clocks = Array.of(new Fast());\n`);
    writeFile(
      'retry.ts',
      "import { clocks } from './clock';\n\nexport function retry(tries: number) {\n  return clocks.map((each) => each.backOff(tries));\n}\n",
    );

    await openFile('retry.ts');
    const { extensionPath } = await activatePeruse();
    const syntax = createWorkerClient(`${extensionPath}/dist/worker.js`, `${extensionPath}/dist/syntax`);
    const project = findProject(workspacePath());
    const root = new Root(project, diskPorts(project, syntax));
    root.setFolders([vscode.Uri.file(workspacePath())]);
    ({ study } = root);
    const passage = { source: await root.study.sources.get('retry.ts'), range: { start: 4, end: 4 } };
    await study.index.update();
    gather = async (signal) =>
      (await root.study.serverEvidence.find(passage, 'en', signal)).map(
        ({ path, line, text }) => `${path}:${line} ${text}`,
      );
  });

  it('settles a call that the index holds only possible', async () => {
    await eventually(async () =>
      assert.deepEqual(await gather(new AbortController().signal), ['clock.ts:7 backOff(tries: number) {']),
    );
  });

  it('gives nothing once it is cancelled', async () => {
    assert.deepEqual(await gather(AbortSignal.abort()), []);
  });
});
