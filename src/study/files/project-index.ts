import pLimit from 'p-limit';
import { ROOT } from '../../core/files/paths';
import { isDocsOrManifest } from '../../core/project/file-role';
import { Refusal } from '../../core/refusal';
import type { Source } from '../../core/text/source';
import type { ChangeStream } from '../change-stream';
import type { Journal } from '../journal';
import type { Indexer, IndexQueries } from '../ports/indexer';
import type { Analyses, Syntax } from '../ports/syntax';
import type { WorkingTree } from '../ports/working-tree';
import type { Outlines } from './outlines';
import type { Sources } from './sources';
import type { Targets } from './targets';

/** The index of more files would take over a few gigabytes. */
export const MAX_INDEXED_FILES = 30_000;
const BATCH = 200;

/** For work that the reader waits for. Aborting the signal rejects with its reason, and keeps what was done. */
export interface Waiting {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Keeps the index in step with all of the project's files, tracked or not. It is built when it is first needed. */
export class ProjectIndex {
  /** Whether it has been complete once. From then on, an update is quick. */
  isBuilt = false;

  private readonly oneAtATime = pLimit(1);
  private paths: Set<string> | undefined;
  private readonly pending = new Set<string>();

  constructor(
    private readonly journal: Journal,
    private readonly files: { tree: WorkingTree; sources: Sources; outlines: Outlines; targets: Targets },
    private readonly indexer: Indexer,
    private readonly syntax: Syntax,
    changes: ChangeStream,
  ) {
    changes.subscribe((change) => {
      if (change.kind !== 'file' || files.targets.isOwnFile(change.path)) return;
      if (change.how === 'moved' || change.path.endsWith('.gitignore')) this.paths = undefined;
      else if (this.paths?.has(change.path)) this.pending.add(change.path);
    });
  }

  /** Several callers share the work, and each is told of its progress. */
  async update({ signal, onProgress }: Waiting = {}): Promise<void> {
    // Until there is a journal, nothing watches the files.
    if (this.journal.log.size === 0 && this.pending.size === 0) this.paths = undefined;
    for (let isDone = false; !isDone;) {
      signal?.throwIfAborted();
      isDone = await this.oneAtATime(() => this.step());
      if (!isDone && this.paths) onProgress?.(this.paths.size - this.pending.size, this.paths.size);
    }
    this.isBuilt = true;
  }

  /** Answers from the index as it is, so `update` comes first. */
  query<K extends keyof IndexQueries>(
    name: K,
    ...args: Parameters<IndexQueries[K]>
  ): Promise<ReturnType<IndexQueries[K]>> {
    return this.indexer.query(name, ...args);
  }

  /** Analyses the text with the project in view, or alone while the index is not built. */
  async analyze<K extends keyof Analyses>(
    source: Source,
    analysis: K,
    ...args: Parameters<Analyses[K]>
  ): Promise<ReturnType<Analyses[K]>> {
    const { path, text } = source;
    if (!this.isBuilt || !this.syntax.hasGrammar(path))
      return this.files.outlines.analyze(source, analysis, ...args);
    // The indexer takes this text for the file's, which the file may have moved on from.
    if (this.paths?.has(path)) this.pending.add(path);
    return this.indexer.analyze({ path, text }, analysis, ...args);
  }

  /** Does a moment's work. Returns whether there was none left. */
  private async step(): Promise<boolean> {
    const { tree, sources } = this.files;
    if (!this.paths) await this.list();
    if (this.pending.size === 0 && this.paths) {
      // A worker that has died has forgotten every file.
      for (const path of await this.indexer.keepOnly([...this.paths])) this.pending.add(path);
      if (this.pending.size > 0) return false;
      await this.indexer.saveCache();
      return true;
    }
    const batch: string[] = [];
    for (const path of this.pending) if (batch.push(path) === BATCH) break;
    for (const path of batch) this.pending.delete(path);
    const saved = batch.filter((path) => !tree.isUnsaved(path));
    const unsaved = batch.filter((path) => tree.isUnsaved(path));
    const { count, notUnicode } = await this.indexer.readSaved(saved);
    for (const path of saved.slice(count)) this.pending.add(path);
    for (const path of [...unsaved, ...notUnicode])
      await this.indexer.put(path, (await sources.find(path))?.text);
    return false;
  }

  private async list(): Promise<void> {
    const { tree, targets } = this.files;
    // A change that comes during the listing unsets this again.
    const paths = (this.paths = new Set<string>());
    const listed = (await tree.list(ROOT)).filter(
      (path) => (this.syntax.hasGrammar(path) || isDocsOrManifest(path)) && !targets.isOwnFile(path),
    );
    if (listed.length > MAX_INDEXED_FILES) {
      this.paths = undefined;
      throw new Refusal(
        'This project has {0} files of code and docs, and Peruse indexes up to {1}. Track files and ask about them as usual: only routes need the index.',
        listed.length,
        MAX_INDEXED_FILES,
      );
    }
    this.pending.clear();
    for (const path of listed) {
      paths.add(path);
      this.pending.add(path);
    }
  }
}
