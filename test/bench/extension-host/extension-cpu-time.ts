import { createHook } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { threadTime } from './thread-cpu-time';

type Listener = (...args: unknown[]) => unknown;

/**
 * Counts, from outside, the time that Peruse takes on the host's thread: loading its bundle, `activate`, its
 * listeners, every promise, timer and request that descends from those, and the editor's work in the calls that
 * they make. Create it before Peruse is activated. Its own cost is counted too.
 */
export class ExtensionCpuTime {
  total = 0;
  /** The part of the total in which the bundle was read, compiled and run. */
  loading = 0;
  private depth = 0;
  private since = 0;

  constructor({ extensionPath }: vscode.Extension<unknown>) {
    this.countDescendants();
    this.countListeners();
    this.countBundle(join(extensionPath, 'dist/extension.js'));
  }

  private countDescendants(): void {
    const ours = new Set<number>();
    const entered: boolean[] = [];
    createHook({
      init: (id) => void (this.depth > 0 && ours.add(id)),
      before: (id) => {
        entered.push(ours.has(id));
        if (ours.has(id)) this.enter();
      },
      after: () => void (entered.pop() && this.leave()),
    }).enable();
  }

  private countListeners(): void {
    for (const namespace of [vscode.window, vscode.workspace, vscode.debug] as Record<string, unknown>[]) {
      for (const name of Object.keys(namespace).filter((key) => key.startsWith('onDid'))) {
        const { value, writable } = Object.getOwnPropertyDescriptor(namespace, name) ?? {};
        if (!writable) continue;
        namespace[name] = (listener: Listener) => (value as Listener)(this.counting(listener));
      }
    }
  }

  private countBundle(bundle: string): void {
    const { extensions } = createRequire(__filename);
    const load = extensions['.js'];
    extensions['.js'] = (module, file) => {
      if (file !== bundle) return load(module, file);
      this.counting(() => load(module, file))();
      this.loading = this.total;
      const exported = module.exports as { activate: Listener };
      module.exports = { ...exported, activate: this.counting(exported.activate) };
    };
  }

  private counting(work: Listener): Listener {
    return (...args) => {
      this.enter();
      try {
        return work(...args);
      } finally {
        this.leave();
      }
    };
  }

  private enter(): void {
    if (this.depth++ === 0) this.since = threadTime();
  }

  private leave(): void {
    if (--this.depth === 0) this.total += threadTime() - this.since;
  }
}
