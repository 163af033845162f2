import { addTo } from '../../core/groups';
import type { Card } from '../../core/review/card';
import { deckFold } from '../../core/review/deck';
import type { Finder, Place } from '../files/finder';
import type { Homes } from '../files/homes';
import type { Sources } from '../files/sources';
import type { Journal } from '../journal';
import type { Runtime } from '../ports/runtime';

export interface PlacedCard {
  readonly card: Card;
  /** Undefined for a card that is about no lines. */
  readonly place: Place | undefined;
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
  private placed: Promise<PlacedCard[]> | undefined;
  private grouped: { placed: readonly PlacedCard[]; files: CardsByFile } | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly files: { sources: Sources; homes: Homes },
    private readonly finder: Finder,
    private readonly runtime: Runtime,
  ) {
    journal.onChange(() => (this.placed = undefined));
    files.sources.onChange(() => (this.placed = undefined));
  }

  /** Without removed cards. `onProgress` is told only if this call starts the work. */
  all(onProgress?: (done: number, total: number) => void): Promise<PlacedCard[]> {
    this.placed ??= this.placeAll(onProgress).catch((error: unknown) => {
      this.placed = undefined;
      throw error;
    });
    return this.placed;
  }

  async of(card: Card): Promise<PlacedCard> {
    const place = await this.finder.find(card.anchors);
    if (place && place.state !== 'missing') return { card, place, path: place.path };
    const recorded = place?.anchor.path ?? card.path;
    return {
      card,
      place,
      path: recorded && (await this.files.homes.homeOf(recorded, place?.anchor.snapshot)),
    };
  }

  async byFile(): Promise<CardsByFile> {
    const placed = await this.all();
    if (this.grouped?.placed !== placed) {
      const files = new Map<string, CardInFile[]>();
      for (const { card, place } of placed) {
        if (place && place.state !== 'missing') addTo(files, place.path, { card, place });
      }
      this.grouped = { placed, files };
    }
    return this.grouped.files;
  }

  async inFile(path: string): Promise<readonly CardInFile[]> {
    return (await this.byFile()).get(path) ?? [];
  }

  private async placeAll(onProgress?: (done: number, total: number) => void): Promise<PlacedCard[]> {
    const placed: PlacedCard[] = [];
    const cards = this.journal.log.state(deckFold).all();
    for (const [index, card] of cards.entries()) {
      onProgress?.(index, cards.length);
      await this.runtime.breathe();
      if (card.status !== 'removed') placed.push(await this.of(card));
    }
    return placed;
  }
}
