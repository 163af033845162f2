import { movedFolder, type Rename } from '../../core/files/aliases';
import { baseName, extensionOf, folderOf, isWithin, ROOT } from '../../core/files/paths';
import type { JournalEvent } from '../../core/journal/events';
import type { Fold } from '../../core/journal/log';
import { similarity } from '../../core/locate/elsewhere';
import { isBlank } from '../../core/text/lines';
import type { Source } from '../../core/text/source';
import type { Journal } from '../journal';
import type { WorkingTree } from '../ports/working-tree';
import { Turns } from '../turns';
import type { Baselines } from './baselines';
import type { Homes } from './homes';
import type { Outcome, Searches } from './searches';
import type { Snapshots } from './snapshots';
import { targetsFold, type Targets } from './targets';

/** A little above git's 50%, as no commit vouches for the match. */
const MIN_LIKENESS = 0.6;
/** A shorter text resembles too many others, so it must keep its file name. */
const MIN_TELLING_LINES = 3;

/** The last that the journal heard of a path. */
interface Trace {
  readonly snapshot?: string;
  readonly commit?: string;
}

const tracesFold: Fold<
  Map<string, Trace>,
  'track' | 'read' | 'card' | 'attempt' | 'attach' | 'link' | 'doubt' | 'trace'
> = {
  types: ['track', 'read', 'card', 'attempt', 'attach', 'link', 'doubt', 'trace'],
  start: () => new Map(),
  apply(traces, event) {
    const named = namedBy(event);
    if (!named) return;
    const snapshot = named.snapshot ?? traces.get(named.path)?.snapshot;
    traces.set(named.path, { snapshot, commit: event.commit ?? traces.get(named.path)?.commit });
  },
};

function namedBy(event: JournalEvent): { path: string; snapshot?: string } | undefined {
  if (event.type === 'track' || event.type === 'read') return event;
  if (event.type === 'card' && event.path !== undefined) return { path: event.path };
  return 'anchor' in event ? event.anchor : undefined;
}

interface DiscoveryOptions {
  readonly alsoBehindStubs?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Keeps the journal told of what its files are called. */
export class Renames {
  private readonly turns = new Turns();

  constructor(
    private readonly journal: Journal,
    private readonly tree: WorkingTree,
    private readonly files: { snapshots: Snapshots; homes: Homes; targets: Targets },
    private readonly searches: Searches,
    private readonly baselines: Baselines,
  ) {}

  /** Records renames that the front end saw happen, if the journal knows anything that they moved. */
  async observe(renames: readonly Rename[]): Promise<void> {
    const { homes } = this.files;
    const known = [...this.traces().keys()].flatMap((path) => homes.namesOf(path));
    await this.record(renames.filter(({ from }) => known.some((path) => isWithin(from, path))));
  }

  /**
   * Looks for every recorded file and folder that is gone: by git, and failing that by content. To look also
   * for code that moved and left a stub under its old name, it must read every recorded file.
   */
  discover({ alsoBehindStubs = false, onProgress }: DiscoveryOptions = {}): Promise<void> {
    return this.turns.take(async () => {
      this.searches.lookAgain();
      const lost: [string, Trace][] = [];
      for (const [path, trace] of this.traces()) {
        const mayBeStub = alsoBehindStubs && trace.snapshot;
        if (
          !(await this.isPresent(path)) ||
          (mayBeStub && (await this.files.homes.isEmptied(path, mayBeStub)))
        )
          lost.push([path, trace]);
      }
      const isFolder = (path: string): boolean =>
        this.journal.log.state(targetsFold).get(path)?.at(-1)?.kind === 'folder';
      // A folder went where its files went, so it comes after them.
      lost.sort(([a], [b]) => Number(isFolder(a)) - Number(isFolder(b)));
      const files: Rename[] = [];
      const folders: Rename[] = [];
      for (const [index, [from, trace]] of lost.entries()) {
        onProgress?.(index, lost.length);
        const to = await (isFolder(from) ? this.newFolder(from, trace, files) : this.newName(from, trace));
        if (to) (isFolder(from) ? folders : files).push({ from, to });
      }
      await this.record([...folders, ...files]);
    });
  }

  private async isPresent(path: string): Promise<boolean> {
    for (const name of this.files.homes.namesOf(path)) if (await this.tree.kindOf(name)) return true;
    return false;
  }

  private async newFolder(
    path: string,
    { commit }: Trace,
    found: readonly Rename[],
  ): Promise<string | undefined> {
    const [byGit] = await this.searches.run({
      what: `folder ${commit ?? ''} ${path}`,
      path,
      among: async (_, isFirst) => {
        const renames =
          isFirst && commit && (await this.baselines.has(commit, path))
            ? await this.baselines.renamesSince(commit, path)
            : [];
        const name = movedFolder(path, renames ?? []);
        return name
          ? { found: [name], dependsOn: undefined }
          : { found: [], dependsOn: renames && ['index', 'commit'] };
      },
      stateOf: (premise) => this.baselines.stateOf(premise, path, commit),
    });
    return byGit ?? movedFolder(path, found);
  }

  private async newName(path: string, trace: Trace): Promise<string | undefined> {
    const [name] = await this.searches.run({
      what: `rename ${trace.snapshot ?? ''} ${trace.commit ?? ''} ${path}`,
      path,
      among: (files, isFirst) => this.search(path, trace, isFirst ? undefined : files),
      stateOf: (premise) => this.baselines.stateOf(premise, path, trace.commit),
    });
    return name;
  }

  /** `changed` are the files that have changed since a search that found nothing. */
  private async search(path: string, trace: Trace, changed: readonly string[] | undefined): Promise<Outcome> {
    // Git sees a rename only once its new name is in the index, and sees it under any extension.
    const nothing: Outcome = { found: [], dependsOn: ['index'] };
    const before =
      trace.snapshot === undefined ? undefined : await this.files.snapshots.source(path, trace.snapshot);
    if (before && changed && !(await this.likest(before, changed))) return nothing;
    if (await this.baselines.isLeftOut(path)) return nothing;

    const baseline = await this.baselines.of({ path, ...trace }, (version) =>
      Promise.resolve(!before || similarity(before.lines, version.lines) >= MIN_LIKENESS),
    );
    const commit = baseline.kind === 'commit' ? baseline.commit : undefined;
    const changes = commit === undefined ? undefined : await this.baselines.changesSince(commit, path);
    const renames = commit === undefined ? undefined : await this.baselines.renamesSince(commit, path);
    const isInGit = changes && (changes.deleted.has(path) || changes.modified.has(path));
    // A file that git traces to another one is that one's, however alike.
    const taken = new Set(renames?.map(({ to }) => to));
    const candidates = new Set([...(changes?.added ?? []), ...(isInGit ? [] : await this.nearby(path))]);
    const name =
      renames?.find(({ from }) => from === path)?.to ??
      (before &&
        (await this.likest(
          before,
          [...candidates].filter((file) => !taken.has(file)),
        )));
    // A rename that is found is remembered by the journal.
    if (name) return { found: [name], dependsOn: undefined };
    if (!renames || (trace.snapshot && !before)) return { found: [], dependsOn: undefined };
    if (isInGit && commit === trace.commit) return nothing;
    // Changes to an ignored file's neighbours go unseen.
    const isIgnored = await this.baselines.isIgnored(path);
    return { found: [], dependsOn: isIgnored ? undefined : ['index', 'commit', 'targets'] };
  }

  /** For a file that git never had: the targets' files, the file's old neighbours, and its namesakes anywhere. */
  private async nearby(path: string): Promise<string[]> {
    const folders = [...new Set([ROOT, folderOf(path)])];
    const all = (
      await Promise.all(
        folders.map((folder) => this.searches.once(`list ${folder}`, () => this.tree.list(folder))),
      )
    ).flat();
    const near = all.filter((file) => baseName(file) === baseName(path) || folderOf(file) === folderOf(path));
    return [
      ...new Set([...near, ...(await this.searches.once('target files', () => this.files.targets.files()))]),
    ];
  }

  private async likest(before: Source, candidates: readonly string[]): Promise<string | undefined> {
    const { path } = before;
    const isTelling = before.lines.filter((line) => !isBlank(line)).length >= MIN_TELLING_LINES;
    const isNamesake = (file: string): boolean => baseName(file) === baseName(path);
    const plausible = candidates
      .filter((file) => !this.traces().get(file)?.snapshot)
      .filter((file) => isNamesake(file) || (isTelling && extensionOf(file) === extensionOf(path)))
      .sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)));

    let best: { file?: string; likeness: number } = { likeness: MIN_LIKENESS };
    for (const file of plausible) {
      const source = await this.searches.read(file);
      const likeness = source ? similarity(before.lines, source.lines) : 0;
      if (likeness > best.likeness) best = { file, likeness };
    }
    return best.file;
  }

  private async record(renames: readonly Rename[]): Promise<void> {
    const fresh = renames.filter(({ from, to }) => !this.files.homes.namesOf(from).includes(to));
    await this.journal.record(...fresh.map(({ from, to }) => ({ type: 'rename' as const, from, to })));
  }

  private traces(): Map<string, Trace> {
    return this.journal.log.state(tracesFold);
  }
}
