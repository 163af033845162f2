import { mkdirSync, symlinkSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Profile } from '../../../scripts/editor/profile';
import { runTestModule } from '../../../scripts/editor/run-test-module';
import { Project } from '../study/project';

const SERVER = 'console.log("listening on http://127.0.0.1:0/"); setTimeout(() => {}, 5000);';

// A server that is left running keeps `npm test` from ever ending.
it.skipIf(process.platform === 'win32')('leaves no editor running when there is no browser', async () => {
  const folder = new Project({ 'share/code-server/out/node/entry.js': SERVER }, { git: false });
  mkdirSync(folder.file('bin'));
  symlinkSync(process.execPath, folder.file('bin/node'));
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PERUSE_CHROMIUM', folder.file('no-browser'));

  const editor = { kind: 'code-server', version: '0', prefix: folder.root } as const;
  const test = { workspace: folder.root, extension: folder.root, module: 'run.js', env: {} };
  await expect(runTestModule(editor, new Profile(folder.file('profile')), test)).rejects.toThrow(
    'PERUSE_CHROMIUM',
  );
  expect(process.getActiveResourcesInfo()).not.toContain('ProcessWrap');
});
