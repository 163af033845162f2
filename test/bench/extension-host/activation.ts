import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { until } from '../../editor/harness/until';
import type { Measurement } from '../measure';
import type { ScenarioConfig } from './scenario-config';
import { ExtensionCpuTime } from './extension-cpu-time';
import { executeCommand, inactivePeruse, open, uriOf } from './editor-actions';

/** What activation starts in the background has this long to show itself. */
const AFTERMATH_MS = 2000;

/** From before the bundle is read, in a git repository with a file open and no journal. */
export async function activation({ tracked }: ScenarioConfig): Promise<Measurement[]> {
  const peruse = inactivePeruse();
  await open(tracked);
  await sleep(AFTERMATH_MS);
  const started = watchForHeavyWork(peruse.extensionPath);

  const own = new ExtensionCpuTime(peruse);
  await peruse.activate();
  await sleep(AFTERMATH_MS);
  const [ours, count] = [own.total, started.length];
  assert.ok(own.loading > 0, 'The bundle was loaded unseen.');

  // Tracking the folder must trip all three watches, or their silence proved nothing.
  await executeCommand('peruse.trackFolder', uriOf('.'));
  await executeCommand('peruse.reading.focus');
  await open(tracked);
  await executeCommand('peruse.markRead', { uri: uriOf(tracked) });
  await until(() => new Set(started).size === 3).catch(() => assert.fail(`Only ${started.join()} was seen.`));
  return [
    { name: 'Activation with no journal', value: ours, unit: 'ms', limit: { atMost: 250 } },
    { name: '… of which loading the bundle', value: own.loading, unit: 'ms' },
    { name: '… workers, processes and folder scans started', value: count, unit: '', limit: { atMost: 0 } },
  ];
}

/** The list grows whenever the extension starts a worker or a process, or lists the workspace's folder. */
function watchForHeavyWork(extensionPath: string): string[] {
  const started: string[] = [];
  const load = createRequire(__filename);
  const isFolder = (path: unknown): boolean => path === uriOf('.').fsPath;
  const watch = (
    kind: string,
    holder: unknown,
    names: string[],
    counts: (first: unknown) => boolean = () => true,
  ): void => {
    const functions = holder as Record<string, (...args: unknown[]) => unknown>;
    const note = ([first]: unknown[]): void => {
      if (counts(first) && new Error().stack?.includes(`${extensionPath}/dist/`)) started.push(kind);
    };
    for (const name of names) {
      functions[name] = new Proxy(functions[name], {
        apply: (target, self, args) => (note(args), Reflect.apply(target, self, args)),
        construct: (target, args) => (note(args), Reflect.construct(target, args) as object),
      });
    }
  };
  watch('worker', load('node:worker_threads'), ['Worker']);
  watch('process', load('node:child_process'), ['spawn', 'spawnSync', 'execFile', 'execFileSync']);
  watch('scan', load('node:fs'), ['readdir', 'readdirSync', 'opendir', 'opendirSync'], isFolder);
  watch('scan', load('node:fs/promises'), ['readdir', 'opendir'], isFolder);
  watch('scan', vscode.workspace, ['findFiles']);
  return started;
}
