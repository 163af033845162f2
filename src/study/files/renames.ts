import { movedFolder, type Rename } from '../../core/files/aliases';
import { baseName, extensionOf, folderOf, isWithin, ROOT } from '../../core/files/paths';
import type { JournalEvent } from '../../core/journal/events';
import type { Fold } from '../../core/journal/log';
import { similarity } from '../../core/locate/elsewhere';
import { isBlank } from '../../core/text/lines';
import type { Journal } from '../journal';
import type { History, TreeChanges } from '../ports/history';
import type { WorkingTree } from '../ports/working-tree';
import { Turns } from '../turns';
import type { Homes } from './homes';
import type { Snapshots } from './snapshots';
import type { Sources } from './sources';
import { targetsFold, type Targets } from './targets';

/** A little above git's 50%, as no commit vouches for the match. */
const MIN_LIKENESS = 0.6;
/** A shorter text resembles too many others, so it must keep its file name. */
const MIN_TELLING_LINES = 3;
const MAX_CANDIDATES = 500;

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

/** Keeps the journal told of what its files are called. */
export class Renames {
  private readonly turns = new Turns();

  constructor(
    private readonly journal: Journal,
    private readonly tree: WorkingTree,
    private readonly files: { sources: Sources; snapshots: Snapshots; homes: Homes; targets: Targets },
    private readonly history: History,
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
  discover({ alsoBehindStubs = false } = {}): Promise<void> {
    return this.turns.take(async () => {
      const changes = new Map<string, TreeChanges | undefined>();
      const found: Rename[] = [];
      const lostFolders: string[] = [];
      const seenByGit: Rename[] = [];
      for (const [path, { snapshot, commit }] of this.traces()) {
        const isPresent = await this.isPresent(path);
        if (isPresent && !(alsoBehindStubs && snapshot && (await this.files.homes.isEmptied(path, snapshot))))
          continue;
        if (commit && !changes.has(commit)) changes.set(commit, await this.history.changesSince(commit));
        const since = commit ? changes.get(commit) : undefined;
        if (this.journal.log.state(targetsFold).get(path)?.at(-1)?.kind === 'folder') {
          lostFolders.push(path);
          seenByGit.push(...(since?.renamed ?? []));
          continue;
        }
        const to =
          since?.renamed.find(({ from }) => from === path)?.to ??
          (snapshot && (await this.byContent(path, snapshot, await this.candidates(path, commit, since))));
        if (to) found.push({ from: path, to });
      }
      const folders = lostFolders.flatMap((from) => {
        const to = movedFolder(from, [...found, ...seenByGit]);
        return to ? [{ from, to }] : [];
      });
      await this.record([...folders, ...found]);
    });
  }

  private async isPresent(path: string): Promise<boolean> {
    for (const name of this.files.homes.namesOf(path)) if (await this.tree.kindOf(name)) return true;
    return false;
  }

  /** Git can say nothing of a file that it never had: an ignored one, or one in a submodule. */
  private async candidates(path: string, commit?: string, since?: TreeChanges): Promise<readonly string[]> {
    const isInGit = commit && since && (await this.history.bytesAt(commit, path)) !== undefined;
    return isInGit ? since.added : [...new Set([...(since?.added ?? []), ...(await this.nearby(path))])];
  }

  /** Without git: the targets' files, the file's old neighbours, and its namesakes anywhere. */
  private async nearby(path: string): Promise<string[]> {
    const folders = [...new Set([ROOT, folderOf(path)])];
    const all = (await Promise.all(folders.map((folder) => this.tree.list(folder)))).flat();
    const near = all.filter((file) => baseName(file) === baseName(path) || folderOf(file) === folderOf(path));
    return [...new Set([...near, ...(await this.files.targets.files())])];
  }

  private async byContent(
    path: string,
    snapshot: string,
    candidates: readonly string[],
  ): Promise<string | undefined> {
    const { sources, snapshots } = this.files;
    const before = await snapshots.source(path, snapshot);
    if (!before) return undefined;
    const isTelling = before.lines.filter((line) => !isBlank(line)).length >= MIN_TELLING_LINES;
    const isNamesake = (file: string): boolean => baseName(file) === baseName(path);
    const plausible = candidates
      .filter((file) => !this.traces().get(file)?.snapshot)
      .filter((file) => isNamesake(file) || (isTelling && extensionOf(file) === extensionOf(path)))
      .sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)));

    let best: { file?: string; likeness: number } = { likeness: MIN_LIKENESS };
    for (const file of plausible.slice(0, MAX_CANDIDATES)) {
      const source = await sources.find(file);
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
