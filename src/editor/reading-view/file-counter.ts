import { isWithin } from '../../core/files/paths';
import { stateOfStop, type StopState } from '../../core/plan/stop-state';
import { isStarted } from '../../core/reading/tally';
import type { Refusal } from '../../core/refusal';
import type { LineRange } from '../../core/text/line-range';
import type { FileChange, Subscription } from '../../study/change-stream';
import type { Target } from '../../study/files/targets';
import type { FileTally } from '../../study/reading/progress';
import type { Study } from '../../study/study';

export interface CountedFile extends FileTally {
  /** The lines rated ⚠️ or ❌, which withhold a tick. They are not looked up in a file with no explained line. */
  readonly weak: readonly LineRange[];
}

/**
 * Counts the lines of one root's tracked files. After the first count, it counts only the files that may have
 * changed.
 */
export class FileCounter {
  targets: readonly Target[] = [];
  readonly tallies = new Map<string, CountedFile>();
  private started: readonly string[] = [];
  private files: ReadonlySet<string> | undefined;
  private edits = 0;
  private readonly counted = new Set<string>();

  private readonly subscription: Subscription;

  constructor(private readonly study: Pick<Study, 'changes' | 'sources' | 'targets' | 'progress'>) {
    this.subscription = study.changes.subscribe(
      (change) => change.kind === 'file' && this.onFileChange(change),
    );
  }

  /** False while files have yet to be listed or counted. */
  get isComplete(): boolean {
    return this.files !== undefined && this.waiting().length === 0;
  }

  /** The counted files that could not be read, and why. */
  get unreadable(): Map<string, Refusal> {
    const refused = [...this.study.sources.refusals.keys()].filter((path) => this.counted.has(path));
    return new Map(this.study.progress.unreadable(refused));
  }

  /** A string that changes whenever a row of the Reading view may. */
  get stamp(): string {
    const started = this.started.map((path) => this.tallies.get(path));
    return JSON.stringify([
      this.edits,
      this.isComplete,
      this.tallies.size,
      this.targets,
      started,
      [...this.unreadable],
    ]);
  }

  /**
   * Counts the file targets and the files that the reader has started, which is quick however large the folders are.
   */
  async countStarted(): Promise<void> {
    const targets = await this.study.targets.list();
    if (JSON.stringify(targets) !== JSON.stringify(this.targets)) this.files = undefined;
    this.targets = targets;
    const started = await this.study.progress.startedFiles();
    const named = targets.filter(({ kind }) => kind === 'file').map(({ path }) => path);
    const stale = this.started.filter((path) => this.study.targets.covers(path));
    for (const path of this.started)
      if (!stale.includes(path) && !started.includes(path)) this.tallies.delete(path);
    await this.count(new Set([...stale, ...started, ...named]));
    this.started = started;
  }

  async countRest(signal: AbortSignal, onProgress?: (done: number, total: number) => void): Promise<void> {
    if (!this.files) {
      const files = new Set(await this.study.targets.files(signal));
      if (signal.aborted) return;
      this.files = files;
      for (const path of [...this.counted, ...this.tallies.keys()]) {
        if (files.has(path) || this.started.includes(path)) continue;
        this.counted.delete(path);
        this.tallies.delete(path);
      }
    }
    const waiting = this.waiting();
    await this.count(waiting, signal, (done) => onProgress?.(done, waiting.length));
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private onFileChange({ path, how }: FileChange): void {
    if (this.tallies.has(path)) this.edits++;
    this.counted.delete(path);
    const touchesTargets =
      this.study.targets.covers(path) || this.targets.some((target) => isWithin(path, target.path));
    if ((how === 'moved' && touchesTargets) || (how !== 'typed' && path.endsWith('.gitignore')))
      this.files = undefined;
  }

  private waiting(): string[] {
    return [...(this.files ?? [])].filter((path) => !this.counted.has(path));
  }

  private async count(
    paths: Iterable<string>,
    signal?: AbortSignal,
    onEach?: (done: number) => void,
  ): Promise<void> {
    let done = 0;
    for (const path of paths) {
      if (signal?.aborted) return;
      // The file is added before it is counted, so that a change during the count is not missed.
      this.counted.add(path);
      const tally = await this.study.progress.tally(path);
      if (tally) this.tallies.set(path, { ...tally, weak: await this.weakLines(tally) });
      else this.tallies.delete(path);
      onEach?.(++done);
    }
  }

  private async weakLines({ path, explained }: FileTally): Promise<LineRange[]> {
    const source = explained > 0 && (await this.study.sources.find(path));
    if (!source) return [];
    const { rated } = await this.study.progress.of(source);
    return [...rated.shallow, ...rated.missing];
  }
}

/** An empty file has nothing left to read, but was not read. */
export function stateOfFile(file: CountedFile): StopState {
  if (!isStarted(file)) return 'unread';
  return stateOfStop(file, file.lines - file.read, { hasWeakAnswer: file.weak.length > 0 });
}
