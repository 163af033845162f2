import type { Anchor } from '../../core/journal/fields';
import type { CardAnchor } from '../../core/review/card';
import type { Passage } from '../../core/text/source';
import type { PathAliases } from './path-aliases';
import type { MovedCodeSearch } from './search/moved-code-search';
import type { LineProjector } from './line-projector';
import type { Snapshots } from './snapshots';
import type { Sources } from './sources';

/**
 * Where anchored code is today, and the anchor by which it was found or last seen. It holds the text that its range
 * counts in, since the file can be edited at any moment.
 */
export type Place =
  | (Passage & { readonly state: 'same' | 'changed'; readonly path: string; readonly anchor: Anchor })
  | { readonly state: 'missing'; readonly anchor: Anchor };

/** Finds anchored code: in its file under any name, and failing that in the files that it may have moved to. */
export class AnchorLocator {
  constructor(
    private readonly aliases: PathAliases,
    private readonly sources: Sources,
    private readonly snapshots: Snapshots,
    private readonly projector: LineProjector,
    private readonly movedCode: MovedCodeSearch,
  ) {}

  async placeOf(anchor: CardAnchor): Promise<Place> {
    return (await this.find([anchor])) ?? { state: 'missing', anchor };
  }

  /** The best place among the anchors, which come oldest first. Undefined if there are none. */
  async find(anchors: readonly CardAnchor[]): Promise<Place | undefined> {
    const newestFirst = anchors.toReversed();
    const [newest] = newestFirst;
    if (!newest) return undefined;
    return (
      (await best(newestFirst, (anchor) => this.inOwnFile(anchor))) ??
      (await best(await this.destinationsOf(newest), (path) =>
        this.inFile(newest, path, 'locateElsewhere'),
      )) ?? {
        state: 'missing',
        anchor: newest,
      }
    );
  }

  /**
   * False if `find` surely gives no place in this file. It is quick, because it searches no other file for missing
   * code.
   */
  async mayBeIn(anchors: readonly CardAnchor[], path: string): Promise<boolean> {
    if (anchors.some((anchor) => this.aliases.namesOf(anchor.path).includes(path))) return true;
    const newest = anchors.at(-1);
    const sought = newest && (await this.snapshots.inCells(newest));
    return !!sought && !(await this.inOwnFile(sought)) && this.movedCode.mayBeDestination(sought, path);
  }

  private async destinationsOf(anchor: CardAnchor): Promise<readonly string[]> {
    const sought = await this.snapshots.inCells(anchor);
    return sought ? this.movedCode.destinationsOf(sought) : [];
  }

  private async inOwnFile(anchor: Anchor): Promise<Place | undefined> {
    const path = await this.aliases.currentPath(anchor.path, anchor.snapshot);
    return path === undefined ? undefined : this.inFile(anchor, path, 'locate');
  }

  private async inFile(
    anchor: Anchor,
    path: string,
    how: 'locate' | 'locateElsewhere',
  ): Promise<Place | undefined> {
    const source = await this.sources.find(path);
    if (!source) return undefined;
    const location = await this.projector[how](anchor, source);
    return location.state === 'missing' ? undefined : { ...location, path, source, anchor };
  }
}

/** Tries the options in order, and returns the first `same` place, or else the first `changed` one. */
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
