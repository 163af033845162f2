import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { forNode } from '../../scripts/build/bundles';
import { stageExtension } from '../../scripts/build/vsix';
import { installEditor } from '../../scripts/editor/install';
import { Profile, TEST_SETTINGS } from '../../scripts/editor/profile';
import { runTestModule } from '../../scripts/editor/run-test-module';
import { runQuietly } from '../../scripts/run-program';
import { removeFolder, scratchFolder } from '../../scripts/folders';
import type { ScenarioConfig } from './extension-host/scenario-config';
import type { Measurement } from './measure';
import { PATH, writeAnnotated } from './study/annotated-file';
import { largePythonFile, type LargeFile } from './large-python-file';

/** The editor's own git extension shares the host, and its blocks would be taken for Peruse's. */
const SETTINGS = { ...TEST_SETTINGS, 'git.enabled': false, 'peruse.pace': 'skim' };

/** The released build in a real extension host. Each scenario has a new editor, so it meets cold code. */
export default async function editor(): Promise<Measurement[]> {
  const file = largePythonFile();
  const extension = scratchFolder('extension');
  try {
    await stage(extension);
    return [
      ...(await inNewEditor(extension, 'activation', file)),
      ...(await inNewEditor(extension, 'keystrokes', file)),
      ...(await inNewEditor(extension, 'blocks', file)),
    ];
  } finally {
    removeFolder(extension);
  }
}

async function stage(extension: string): Promise<void> {
  await stageExtension(extension, 'release');
  // The scenario activates Peruse itself, once the editor is idle and the clocks are running.
  const manifest = join(extension, 'package.json');
  const declared = JSON.parse(readFileSync(manifest, 'utf8')) as object;
  writeFileSync(manifest, JSON.stringify({ ...declared, activationEvents: [] }));
  // Inside the extension's folder, so that `vscode` is the same object there as in Peruse.
  await build({
    ...forNode,
    entryPoints: ['test/bench/extension-host/run-scenario.ts'],
    outdir: join(extension, 'bench'),
  });
}

async function inNewEditor(
  extension: string,
  scenario: ScenarioConfig['scenario'],
  { text, later }: LargeFile,
): Promise<Measurement[]> {
  const scratch = scratchFolder('editor');
  try {
    const workspace = join(scratch, 'workspace');
    const [laterFile, resultFile] = [join(scratch, 'later.py'), join(scratch, 'result.json')];
    const config: ScenarioConfig = {
      scenario,
      tracked: PATH,
      untracked: 'untracked.py',
      laterFile,
      resultFile,
    };
    mkdirSync(workspace);
    for (const path of [config.tracked, config.untracked]) writeFileSync(join(workspace, path), text);
    writeFileSync(laterFile, later);
    await runQuietly('git', ['init'], { cwd: workspace });
    if (scenario !== 'activation') await writeAnnotated(workspace, text);

    const profile = new Profile(join(scratch, 'profile'));
    profile.writeSettings(SETTINGS);
    await runTestModule(await installEditor(), profile, {
      workspace,
      extension,
      module: join(extension, 'bench/run-scenario.js'),
      env: { PERUSE_BENCH_SCENARIO: JSON.stringify(config) },
    });
    return JSON.parse(readFileSync(resultFile, 'utf8')) as Measurement[];
  } finally {
    removeFolder(scratch);
  }
}
