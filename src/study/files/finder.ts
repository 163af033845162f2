import { DATA_FOLDER, extensionOf, isWithin } from '../../core/files/paths';
import type { Anchor } from '../../core/journal/fields';
import type { CardAnchor } from '../../core/review/card';
import { linesIn } from '../../core/text/lines';
import { formatRange, type LineRange } from '../../core/text/range';
import type { History, TreeChanges } from '../ports/history';
import type { Homes } from './homes';
import type { Projector } from './projector';
import type { Snapshots } from './snapshots';
import type { Sources } from './sources';
import type { Targets } from './targets';

const MAX_FILES_SEARCHED = 500;
/** A file is parsed only if it holds one of the lines in or around the anchor that are this long. */
const TELLING_LENGTH = 16;
const CONTEXT_LINES = 5;

/** Where anchored code is today, and the anchor by which it was found or last seen. */
export type Place =
  | {
      readonly state: 'same' | 'changed';
      readonly path: string;
      readonly range: LineRange;
      readonly anchor: Anchor;
    }
  | { readonly state: 'missing'; readonly anchor: Anchor };

/** Finds anchored code: in its file under any name, and failing that in the files that changed since. */
export class Finder {
  private readonly suspects = new Map<string, Promise<string[]>>();
  private readonly searched = new Set<string>();
  private readonly changes = new Map<string, Promise<TreeChanges | undefined>>();

  constructor(
    private readonly files: { sources: Sources; snapshots: Snapshots; homes: Homes; targets: Targets },
    private readonly projector: Projector,
    private readonly history: History,
  ) {
    files.sources.onChange(({ path, how }) => {
      // A log or a note that is written often cannot hold the code that is being looked for.
      const extension = extensionOf(path);
      if (
        how === 'typed' ||
        (extension !== '' && !isWithin(`${DATA_FOLDER}/snapshots`, path) && !this.searched.has(extension))
      )
        return;
      this.suspects.clear();
      this.changes.clear();
    });
  }

  async placeOf(anchor: CardAnchor): Promise<Place> {
    return (await this.find([anchor])) ?? { state: 'missing', anchor };
  }

  /** The best place among the anchors, which come oldest first. Undefined if there are none. */
  async find(anchors: readonly CardAnchor[]): Promise<Place | undefined> {
    const newestFirst = anchors.toReversed();
    const [newest] = newestFirst;
    if (!newest) return undefined;
    return (
      (await best(newestFirst, (anchor) => this.atHome(anchor))) ??
      (await best(await this.suspectsFor(newest), (path) => this.elsewhere(newest, path))) ?? {
        state: 'missing',
        anchor: newest,
      }
    );
  }

  private async atHome(anchor: Anchor): Promise<Place | undefined> {
    const path = await this.files.homes.homeOf(anchor.path, anchor.snapshot);
    if (path === undefined) return undefined;
    const location = await this.projector.locate(anchor, path);
    return location.state === 'missing' ? undefined : { ...location, path, anchor };
  }

  private async elsewhere(anchor: Anchor, path: string): Promise<Place | undefined> {
    const location = await this.projector.locateElsewhere(anchor, path);
    return location.state === 'missing' ? undefined : { ...location, path, anchor };
  }

  private suspectsFor(anchor: CardAnchor): Promise<string[]> {
    const key = `${anchor.snapshot} ${formatRange(anchor.range)}`;
    this.searched.add(extensionOf(anchor.path));
    const suspects = this.suspects.get(key) ?? this.search(anchor);
    this.suspects.set(key, suspects);
    return suspects;
  }

  private async search(anchor: CardAnchor): Promise<string[]> {
    const { sources, snapshots, homes } = this.files;
    const before = await snapshots.source(anchor.path, anchor.snapshot);
    if (!before) return [];
    const around = {
      start: Math.max(1, anchor.range.start - CONTEXT_LINES),
      end: anchor.range.end + CONTEXT_LINES,
    };
    const telling = linesIn(before.lines, around)
      .map((line) => line.trim())
      .filter((line) => line.length >= TELLING_LENGTH);
    const home = await homes.homeOf(anchor.path, anchor.snapshot);
    const candidates = (await this.changedSince(anchor.commit)).filter(
      (path) => path !== home && extensionOf(path) === extensionOf(anchor.path),
    );
    const suspects: string[] = [];
    for (const path of candidates.slice(0, MAX_FILES_SEARCHED)) {
      const text = (await sources.find(path))?.text;
      if (text && telling.some((line) => text.includes(line))) suspects.push(path);
    }
    return suspects;
  }

  /** Where git cannot say, any of the targets' files may have changed. */
  private async changedSince(commit: string | undefined): Promise<string[]> {
    if (commit && !this.changes.has(commit)) this.changes.set(commit, this.history.changesSince(commit));
    const changes = commit && (await this.changes.get(commit));
    if (!changes) return this.files.targets.files();
    return [...changes.added, ...changes.renamed.map(({ to }) => to), ...changes.modified];
  }
}

/** The first `same`, else the first `changed`. */
async function best<T>(
  options: readonly T[],
  look: (option: T) => Promise<Place | undefined>,
): Promise<Place | undefined> {
  let changed: Place | undefined;
  for (const option of options) {
    const place = await look(option);
    if (place?.state === 'same') return place;
    changed ??= place;
  }
  return changed;
}
