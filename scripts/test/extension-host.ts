import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { messageOf } from '../../src/core/refusal';
import { forNode } from '../build/bundles';
import { stageExtension } from '../build/vsix';
import { type Editor, installEditor } from '../editor/install';
import { Profile, TEST_SETTINGS } from '../editor/profile';
import { runTestModule } from '../editor/run-test-module';
import { removeFolder, root, scratchFolder, userFoldersIn } from '../folders';
import { withRunnerFailure, ONE_FAILURE, sum, type ResultCounts } from './result-counts';

/** What test/editor/harness/run.ts is told, as JSON in PERUSE_SUITE. */
export interface Suite {
  bundle: string;
  logFile: string;
  countsFile: string;
}

/** Runs each file in an editor and an empty folder of its own, so that none sees another's journal. */
export async function runInExtensionHost(files: string[]): Promise<ResultCounts> {
  const editor = await installEditor();
  console.log(`In ${editor.kind} ${editor.version}`);
  const extension = scratchFolder('extension');
  try {
    await stageExtension(extension, 'debug');
    const results: ResultCounts[] = [];
    for (const file of files) results.push(await runFile(editor, extension, file));
    return sum(results);
  } finally {
    removeFolder(extension);
  }
}

async function runFile(editor: Editor, extension: string, file: string): Promise<ResultCounts> {
  console.log(`\n${file}`);
  const scratch = scratchFolder('editor');
  const suite: Suite = {
    bundle: join(extension, 'tests/suite.js'),
    logFile: join(scratch, 'mocha.log'),
    countsFile: join(scratch, 'tally.json'),
  };
  try {
    // Inside the extension's folder, so that `vscode` is the same object in the tests as in Peruse.
    await bundle({ run: 'test/editor/harness/run.ts', suite: file }, join(extension, 'tests'));
    const profile = new Profile(join(scratch, 'profile'));
    profile.writeSettings(TEST_SETTINGS);
    for (const fixture of fixtureExtensions()) profile.addExtension(fixture);
    const workspace = join(scratch, 'workspace');
    mkdirSync(workspace);
    await runTestModule(editor, profile, {
      workspace,
      extension,
      module: join(extension, 'tests/run.js'),
      env: { PERUSE_SUITE: JSON.stringify(suite), ...userFoldersIn(join(scratch, 'data')) },
    }).finally(() => {
      if (existsSync(suite.logFile)) console.log(readFileSync(suite.logFile, 'utf8').trimEnd());
    });
    return withRunnerFailure(JSON.parse(readFileSync(suite.countsFile, 'utf8')) as ResultCounts, true);
  } catch (error) {
    console.error(messageOf(error));
    return ONE_FAILURE;
  } finally {
    removeFolder(scratch);
  }
}

async function bundle(entryPoints: Record<string, string>, outdir: string): Promise<void> {
  await build({
    ...forNode,
    absWorkingDir: root,
    entryPoints,
    outdir,
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [
      {
        name: 'one mocha, from the checkout',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^mocha$/ }, () => ({
            path: require.resolve('mocha'),
            external: true,
          })),
      },
    ],
  });
}

function fixtureExtensions(): string[] {
  const folder = join(root, 'test/fixtures/extensions');
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((extension) => existsSync(join(extension, 'package.json')));
}
