import { extensionOf, isWithin, ROOT } from '../../../core/files/paths';
import { Memo } from '../../../core/memo';
import type { Source } from '../../../core/text/source';
import type { ChangeStream, FileChange } from '../../change-stream';
import type { Journal } from '../../journal';
import type { PastSearch, Premise } from '../../ports/location-cache';
import type { WorkingTree } from '../../ports/working-tree';
import type { ProjectionCache } from '../projection-cache';
import { SearchRecord } from './search-record';
import type { Sources } from '../sources';
import { targetsFold } from '../targets';

/** A search among the project's files for code that was lost. */
export interface Search {
  /** Names it, from one run to the next. */
  readonly what: string;
  /** The files with this one's extension are searched. */
  readonly path: string;
  /** `files` are all of them the first time, and after that those that have changed. */
  among(files: readonly string[], isFirst: boolean): Promise<Outcome>;
  /** How the premise stands now, in short. When one that a result depends on changes, the search starts over. */
  stateOf(premise: Premise): Promise<string>;
}

export interface Outcome {
  readonly found: readonly string[];
  /** Besides the files that were searched. Undefined for a result that must not be remembered. */
  readonly dependsOn: readonly Premise[] | undefined;
}

interface FileSet {
  readonly files: readonly string[];
  readonly record: SearchRecord;
  readonly step: number;
}

/** Remembers searches, so that each looks at a text of a file once. */
export class SearchCache {
  private readonly records = new Map<string, SearchRecord>();
  private shared = sharedResults();

  constructor(
    private readonly journal: Journal,
    private readonly tree: WorkingTree,
    private readonly sources: Sources,
    private readonly projections: ProjectionCache,
    changes: ChangeStream,
  ) {
    changes.subscribe((change) => {
      if (change.kind === 'file') this.onFileChange(change);
      else if (change.kind === 'snapshots') this.restart();
    });
  }

  /** The files in which the search finds what it looks for. */
  run(search: Search): Promise<readonly string[]> {
    return this.once(`search ${search.what}`, () => this.update(search));
  }

  /** Whether an earlier run found nothing in the file as it is now. */
  async hasRuledOut(search: Search, path: string): Promise<boolean> {
    const { record } = await this.fileSet(extensionOf(path));
    const past = await validResult(search, record);
    return !!past && !past.found.includes(path) && !record.hasChanged(path, past);
  }

  /** How a search reads a file. */
  async read(path: string): Promise<Source | undefined> {
    const source = await this.sources.find(path);
    if (!source) this.records.get(extensionOf(path))?.setUnreadable(path);
    return source;
  }

  /** Shares work among searches until files or targets change. A key always stands for the same work. */
  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.shared.latest(key, this.journal.log.revision(targetsFold), work) as Promise<T>;
  }

  /** Makes the next search list the files and ask git again. */
  restart(): void {
    this.shared = sharedResults();
  }

  private onFileChange({ path, how }: FileChange): void {
    const extension = extensionOf(path);
    const record = this.records.get(extension);
    for (const each of how === 'moved' ? this.records.values() : [record]) each?.forget(path);
    // A log or a note that is written often cannot hold the code that is being looked for.
    const mayMatter = record !== undefined || extension === '';
    if (how === 'moved' || (how !== 'typed' && mayMatter)) this.restart();
  }

  private async update(search: Search): Promise<readonly string[]> {
    const extension = extensionOf(search.path);
    const { files, record, step } = await this.fileSet(extension);
    const past = await validResult(search, record);
    const changed = past?.step === step ? [] : files.filter((file) => !past || record.hasChanged(file, past));
    const kept = past?.found.filter((file) => !record.hasChanged(file, past)) ?? [];
    if (past && changed.length === 0) return kept;

    const outcome = await search.among(changed, !past);
    const found = [...new Set([...kept, ...outcome.found])].sort();
    if (!outcome.dependsOn) return found;
    const premises = new Map(past?.premises);
    for (const premise of outcome.dependsOn) premises.set(premise, await search.stateOf(premise));
    record.searches.set(search.what, { step, found, premises: [...premises] });
    this.projections.set(keyOf(extension), '', record.stored);
    await this.projections.checkpoint();
    return found;
  }

  private fileSet(extension: string): Promise<FileSet> {
    return this.once(`survey ${extension}`, async () => {
      const record = this.recordOf(extension);
      const files = (await this.projectFiles()).filter((file) => extensionOf(file) === extension);
      let isNews = record.keepOnly(new Set(files));
      for (const file of files) {
        const hashOf = async (): Promise<string | undefined> => (await this.sources.summary(file))?.hash;
        if (await record.see(file, this.sources.stampOf(file), hashOf)) isNews = true;
      }
      if (isNews) this.projections.set(keyOf(extension), '', record.stored);
      return { files, record, step: record.step };
    });
  }

  private recordOf(extension: string): SearchRecord {
    const stored = this.projections.get(keyOf(extension), '');
    const record =
      this.records.get(extension) ?? new SearchRecord(stored && 'searches' in stored ? stored : undefined);
    this.records.set(extension, record);
    return record;
  }

  /** A target may be one that git ignores. */
  private projectFiles(): Promise<string[]> {
    return this.once('files', async () => {
      const listed = await this.tree.list(ROOT);
      const files = new Set(listed);
      for (const [path, events] of this.journal.log.state(targetsFold)) {
        if (events.at(-1)?.kind === 'file') {
          if (!files.has(path) && this.tree.stampOf(path)) files.add(path);
        } else if (!listed.some((file) => isWithin(path, file))) {
          for (const file of await this.tree.list(path)) files.add(file);
        }
      }
      return [...files];
    });
  }
}

/** The last run of the search, if its premises still hold. */
async function validResult(search: Search, record: SearchRecord): Promise<PastSearch | undefined> {
  const past = record.searches.get(search.what);
  for (const [premise, state] of past?.premises ?? [])
    if ((await search.stateOf(premise)) !== state) return undefined;
  return past;
}

function keyOf(extension: string): string {
  return `searches ${extension}`;
}

/** Git's `undefined` is an answer too, and is kept. */
function sharedResults(): Memo<unknown> {
  return new Memo({ maxSize: 100_000, keep: () => true });
}
