import { toAnki } from '../core/import-export/export-anki';
import type { ExportedCard, ExportFormat } from '../core/import-export/exported-card';
import { toJson } from '../core/import-export/export-json';
import { compareWithExisting } from '../core/import-export/compare-imported-card';
import { recordOf, type CardRecord, type CardLocation } from '../core/import-export/card-record';
import { parseReviewData, type ImportedCard } from '../core/import-export/parse-review-data';
import { toSelfTest } from '../core/import-export/export-markdown';
import { Refusal } from '../core/refusal';
import { deckFold } from '../core/review/cards-from-events';
import { dueDay } from '../core/review/due';
import type { Language } from '../core/text/human-language';
import { linesIn, normalize } from '../core/text/lines';
import type { CardPlaces, PlacedCard } from './cards/locate-cards';
import type { ProjectFiles } from './files/project-files';
import type { Journal } from './journal';
import type { Runtime } from './ports/runtime';

const WRITERS = { anki: toAnki, json: toJson, markdown: toSelfTest };
const GUID_LENGTH = 20;

export interface ImportResult {
  readonly added: number;
  /** Items that are cards already. They are left as they are. */
  readonly skipped: number;
  /** The ids of the skipped items whose figures in the file are not those that Peruse began with. */
  readonly diverged: readonly string[];
}

/** Cards in from other tools, and out to them. */
export class ImportExport {
  constructor(
    private readonly journal: Journal,
    private readonly places: CardPlaces,
    private readonly files: ProjectFiles<'tree' | 'encodings' | 'sources' | 'snapshots'>,
    private readonly runtime: Runtime,
  ) {}

  /** Takes in a `review_data.json`, all of it or none. `encoding` is that file's, if the reader stated it. */
  async import(name: string, bytes: Uint8Array, encoding?: string): Promise<ImportResult> {
    const items = parseReviewData(normalize(await this.files.encodings.textOfInput(name, bytes, encoding)));
    let outcome: ImportResult = { added: 0, skipped: 0, diverged: [] };
    await this.journal.recordAlone(() => {
      const conflicts = items.map((item) => this.conflictOf(item));
      const fresh = items.filter((_, index) => !conflicts[index]);
      const diverged = items.filter((_, index) => conflicts[index] === 'diverged').map(({ card }) => card);
      outcome = { added: fresh.length, skipped: items.length - fresh.length, diverged };
      return fresh;
    });
    return outcome;
  }

  /** Every card that is not removed, oldest first. */
  async export(format: ExportFormat, language: Language): Promise<string> {
    const cards: ExportedCard[] = [];
    for (const placed of await this.places.all()) {
      const { id, added } = placed.card;
      const guid = `peruse-${this.runtime.hash(`${added} ${id}`).slice(0, GUID_LENGTH)}`;
      cards.push({ record: await this.record(placed), guid, code: await this.codeOf(placed) });
    }
    return WRITERS[format](cards, language);
  }

  async record(placed: PlacedCard): Promise<CardRecord> {
    const due = dueDay(placed.card, placed.place?.state, this.journal.today());
    return recordOf(placed.card, await this.locationOf(placed), due);
  }

  /** Undefined if the item's id is free. Refuses one whose id belongs to another card. */
  private conflictOf(item: ImportedCard): 'same' | 'diverged' | undefined {
    const made = this.journal.log
      .state(deckFold)
      .eventsOf(item.card)
      .find((event) => event.type === 'card');
    const relation = made && compareWithExisting(item, made);
    if (relation !== 'unrelated') return relation;
    throw new Refusal(
      'Nothing was imported: the id {0} already belongs to another card. Give the item a new id in the file.',
      item.card,
    );
  }

  private async codeOf({ place }: PlacedCard): Promise<string[]> {
    if (!place) return [];
    if (place.state !== 'missing')
      return linesIn((await this.files.sources.get(place.path)).lines, place.range);
    const { path, snapshot, range } = place.anchor;
    return linesIn((await this.files.snapshots.source(path, snapshot))?.lines ?? [], range);
  }

  private async locationOf({ card, place, path }: PlacedCard): Promise<CardLocation | undefined> {
    if (place)
      return place.state === 'missing' ? { state: 'missing', path: path ?? place.anchor.path } : place;
    if (path !== undefined) return { state: 'same', path };
    if (card.path === undefined) return undefined;
    // A card may be about something that is not text, such as a folder or a PDF.
    return { state: (await this.files.tree.kindOf(card.path)) ? 'same' : 'missing', path: card.path };
  }
}
