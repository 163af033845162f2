import { toAnki } from '../core/import-export/export-anki';
import type { ExportedCard, ExportFormat } from '../core/import-export/exported-card';
import { toJson } from '../core/import-export/export-json';
import { compareWithExisting } from '../core/import-export/compare-imported-card';
import { recordOf, type CardRecord, type CardLocation } from '../core/import-export/card-record';
import { parseImportFile, type ImportedCard } from '../core/import-export/import-checks';
import { parseOwnExport, type ExportedItem } from '../core/import-export/parse-own-export';
import { parseReviewData } from '../core/import-export/parse-review-data';
import { toSelfTest } from '../core/import-export/export-markdown';
import type { EventDraft } from '../core/journal/events';
import { Refusal } from '../core/refusal';
import { deckFold } from '../core/review/cards-from-events';
import { dueDay } from '../core/review/due';
import type { Language } from '../core/text/human-language';
import type { LineRange } from '../core/text/line-range';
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

type Conflict = 'same' | 'diverged' | undefined;

/** Cards in from other tools, and out to them. */
export class ImportExport {
  constructor(
    private readonly journal: Journal,
    private readonly places: CardPlaces,
    private readonly files: ProjectFiles<'tree' | 'encodings' | 'sources' | 'snapshots'>,
    private readonly runtime: Runtime,
  ) {}

  /** Takes in Peruse's JSON export or a `review_data.json`, all of it or none. `encoding` is that file's, if the reader stated it. */
  async import(name: string, bytes: Uint8Array, encoding?: string): Promise<ImportResult> {
    const data = parseImportFile(normalize(await this.files.encodings.textOfInput(name, bytes, encoding)));
    const exported = parseOwnExport(data);
    const items: ExportedItem[] = exported ?? parseReviewData(data).map((card) => ({ card }));
    const conflictOf = ({ card }: ExportedItem): Conflict =>
      (exported && this.asExported(card)) ?? this.conflictOf(card);
    const events = new Map<ExportedItem, EventDraft[]>();
    for (const item of items.filter((each) => !conflictOf(each)))
      events.set(item, await this.eventsFor(item));
    let outcome: ImportResult = { added: 0, skipped: 0, diverged: [] };
    await this.journal.recordAlone(() => {
      const fresh = items.filter((item) => !conflictOf(item));
      const diverged = items.filter((item) => conflictOf(item) === 'diverged').map(({ card }) => card.card);
      outcome = { added: fresh.length, skipped: items.length - fresh.length, diverged };
      return fresh.flatMap((item) => events.get(item) ?? []);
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

  private async eventsFor({ card, code, isSuspended }: ExportedItem): Promise<EventDraft[]> {
    const suspension = isSuspended ? [{ type: 'suspend', card: card.card } as const] : [];
    if (!code || card.path === undefined) return [card, ...suspension];
    const { sources, snapshots } = this.files;
    const saved = sources.sourceOf(card.path, `${normalize(code.text)}\n`);
    const today = await sources.find(card.path);
    const range = today && rangeOfLines(today.lines, saved.lines, code.start);
    // Code that is not in the file as it was exported is a text of its own, from which it is looked for.
    const anchor = await (range
      ? snapshots.anchor(today, range)
      : snapshots.anchor(saved, { start: 1, end: saved.lines.length }));
    return [{ ...card, path: undefined, anchor }, ...suspension];
  }

  /** Undefined unless the export is of the card that has its id here. It has `diverged` if it has a rating that this lacks. */
  private asExported({ card: id, imported: { added, history } }: ImportedCard): Conflict {
    const card = this.journal.log.state(deckFold).get(id);
    if (card?.added !== added) return undefined;
    const times = new Set(card.attempts.map(({ at }) => at));
    return history.every(({ at }) => times.has(at)) ? 'same' : 'diverged';
  }

  /** Undefined if the item's id is free. Refuses one whose id belongs to another card. */
  private conflictOf(item: ImportedCard): Conflict {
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
    if (place.state !== 'missing') return linesIn(place.source.lines, place.range);
    const saved = await this.files.snapshots.find(place.anchor);
    return saved ? linesIn(saved.source.lines, saved.range) : [];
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

/** Where the wanted lines stand together, nearest to `start`. */
function rangeOfLines(
  lines: readonly string[],
  wanted: readonly string[],
  start: number,
): LineRange | undefined {
  const starts = lines.flatMap((_, at) =>
    wanted.every((line, offset) => lines[at + offset] === line) ? at + 1 : [],
  );
  const [nearest] = starts.sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
  return nearest === undefined ? undefined : { start: nearest, end: nearest + wanted.length - 1 };
}
