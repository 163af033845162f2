import { addTo } from '../../core/group-by';
import { Memo } from '../../core/memo';
import type { Card } from '../../core/review/card';
import type { ChangeStream } from '../change-stream';
import type { AnchorLocator, Place } from '../files/anchor-locator';
import type { PathAliases } from '../files/path-aliases';
import type { Journal } from '../journal';
import type { Cards } from './cards';

export interface PlacedCard {
  readonly card: Card;
  /** Undefined for a card that is about no lines. */
  readonly place: Place | undefined;
  /** The `attach` event that chose that place, if one did. */
  readonly attached?: string;
  /** Today's name for its file. Undefined if it has none, or the file is gone. */
  readonly path: string | undefined;
}

export interface CardInFile {
  readonly card: Card;
  readonly place: Exclude<Place, { state: 'missing' }>;
}

type CardsByFile = ReadonlyMap<string, readonly CardInFile[]>;

/** Where every card is today. */
export class CardPlaces {
  private readonly placed = new Memo<PlacedCard[]>({ maxSize: 1 });
  private readonly grouped = new Memo<CardsByFile>({ maxSize: 1 });

  constructor(
    private readonly journal: Journal,
    private readonly cards: Cards,
    private readonly files: { aliases: PathAliases },
    private readonly locator: AnchorLocator,
    private readonly changes: ChangeStream,
  ) {}

  /** Without removed cards. `onProgress` is told only if this call starts the work. */
  all(onProgress?: (done: number, total: number) => void): Promise<PlacedCard[]> {
    const version = `${this.changes.revision} ${this.journal.today()}`;
    return this.placed.latest('all', version, () => this.placeAll(onProgress));
  }

  /** On the code that the reader chose last, or where that is absent, on what they chose before. */
  async of(card: Card): Promise<PlacedCard> {
    let place: Place | undefined;
    for (const { event, symbol, anchors } of card.attachments.toReversed()) {
      const found = await this.locator.find(anchors);
      if (found && found.state !== 'missing') {
        const named = symbol === card.symbol ? card : { ...card, symbol };
        return { card: named, place: found, attached: event, path: found.path };
      }
      place ??= found;
    }
    const recorded = place?.anchor.path ?? card.path;
    return {
      card,
      place,
      path: recorded && (await this.files.aliases.currentPath(recorded, place?.anchor.snapshot)),
    };
  }

  async byFile(): Promise<CardsByFile> {
    const placed = await this.all();
    return this.grouped.latest('all', placed, () => {
      const files = new Map<string, CardInFile[]>();
      for (const { card, place } of placed) {
        if (place && place.state !== 'missing') addTo(files, place.path, { card, place });
      }
      return Promise.resolve(files);
    });
  }

  async inFile(path: string): Promise<readonly CardInFile[]> {
    return (await this.byFile()).get(path) ?? [];
  }

  /** As `inFile`, for one file by itself: it does not wait for the search for other files' missing cards. */
  async inFileAlone(path: string): Promise<CardInFile[]> {
    const found: CardInFile[] = [];
    for (const each of this.cards.all()) {
      if (each.status === 'removed' || !(await this.mayBeIn(each, path))) continue;
      const { card, place } = await this.of(each);
      if (place && place.state !== 'missing' && place.path === path) found.push({ card, place });
    }
    return found;
  }

  private async mayBeIn({ attachments }: Card, path: string): Promise<boolean> {
    for (const { anchors } of attachments) if (await this.locator.mayBeIn(anchors, path)) return true;
    return false;
  }

  private async placeAll(onProgress?: (done: number, total: number) => void): Promise<PlacedCard[]> {
    const placed: PlacedCard[] = [];
    const cards = this.cards.all();
    for (const [index, card] of cards.entries()) {
      onProgress?.(index, cards.length);
      if (card.status !== 'removed') placed.push(await this.of(card));
    }
    return placed;
  }
}
