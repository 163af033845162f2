import pLimit from 'p-limit';
import type { EventDraft, JournalEvent } from '../core/journal/events';
import { FORMAT_VERSION } from '../core/journal/fields';
import { EventLog } from '../core/journal/log';
import { orderAfter, positionOf } from '../core/journal/order';
import { parseLine, validate } from '../core/journal/parse';
import { settingsFold, type JournalSettings } from '../core/journal/settings';
import { Refusal } from '../core/refusal';
import { studyDay, timestamp, type Day, type Now } from '../core/time/day';
import type { ChangeStream } from './change-stream';
import type { Runtime } from './ports/runtime';
import type { JournalFile, JournalScope, JournalStore } from './ports/stores';

export interface Damage {
  readonly file: string;
  /** Absent if the whole file cannot be read. */
  readonly line?: number;
  readonly cause: string;
}

type Prerequisites = (drafts: readonly EventDraft[]) => EventDraft[];
type Preparation = (events: readonly JournalEvent[]) => Promise<void>;

/** Loads the events of all writers, and appends this writer's. */
export class Journal {
  readonly log = new EventLog();

  private readonly writer: string;
  private written = 0;
  private readonly queue = pLimit(1);
  private readonly damageByFile = new Map<string, Damage[]>();
  private readonly preparations: Preparation[] = [];
  private readonly prerequisites: Prerequisites[] = [];
  private sawNewer = false;
  private preferred: Partial<JournalSettings> = {};

  constructor(
    private readonly store: JournalStore,
    private readonly changes: ChangeStream,
    private readonly runtime: Runtime,
  ) {
    this.writer = runtime.newId();
  }

  get damage(): Damage[] {
    return [...this.damageByFile.values()].flat();
  }

  /** Whether a later release has written events that this one leaves alone. */
  get hasNewerEvents(): boolean {
    return this.sawNewer;
  }

  get settings(): JournalSettings {
    const recorded = this.log.state(settingsFold);
    return {
      dayStartHour: this.preferred.dayStartHour ?? recorded.dayStartHour,
      notesFolder: this.preferred.notesFolder ?? recorded.notesFolder,
    };
  }

  /** Applies the front end's own settings at once. They are recorded with the next write. */
  prefer(settings: Partial<JournalSettings>): void {
    this.preferred = settings;
    this.changes.publish({ kind: 'journal' });
  }

  today(): Day {
    return this.present().today;
  }

  present(): Now {
    const now = this.runtime.now();
    return { epochMs: now.epochMs, today: studyDay(now, this.settings.dayStartHour) };
  }

  isOwn(event: JournalEvent): boolean {
    return event.id.startsWith(`${this.writer}-`);
  }

  /**
   * Registers work that runs before each write, to put on disk what the events refer to. If it fails, so does the
   * write.
   */
  beforeWrite(preparation: Preparation): void {
    this.preparations.push(preparation);
  }

  /**
   * Registers a source of events that must be recorded no later than the drafts, such as the encodings that they rely
   * on.
   */
  addPrerequisites(prerequisitesOf: Prerequisites): void {
    this.prerequisites.push(prerequisitesOf);
  }

  /** Loads what other writers have added. */
  refresh(): Promise<void> {
    return this.queue(() => this.load('all'));
  }

  /**
   * Writes the events, all or none, and returns their ids. They sort after all that other writers have added. The log
   * changes only once they are on disk.
   */
  record(...drafts: EventDraft[]): Promise<string[]> {
    return this.queue(async () => {
      if (drafts.length === 0) return [];
      await this.load('active');
      const before = this.prerequisites.flatMap((prerequisitesOf) => prerequisitesOf(drafts));
      const events = this.withEnvelopes([...this.unrecordedSettings(), ...before, ...drafts]);
      const lines = events.map((event) => JSON.stringify(event));
      for (const prepare of this.preparations) await prepare(events);
      await this.store.append(this.today(), this.writer, lines);
      this.log.add(events);
      this.changes.publish({ kind: 'journal' });
      return events.slice(-drafts.length).map((event) => event.id);
    });
  }

  /**
   * Records the events that `decide` gives, under a lock that all writers on this disk share. Use it for ids that
   * must be unique.
   */
  async recordAlone(decide: () => EventDraft[]): Promise<void> {
    await this.refresh();
    // `decide` runs once before the lock, because taking the lock would start a journal even if it refuses.
    if (decide().length === 0) return;
    await this.store.whileLocked(async () => {
      await this.refresh();
      await this.record(...decide());
    });
  }

  private async load(scope: JournalScope): Promise<void> {
    let isChanged = false;
    for await (const file of this.store.changedFiles(scope)) {
      this.log.add(this.eventsIn(file));
      isChanged = true;
    }
    if (isChanged) this.changes.publish({ kind: 'journal' });
  }

  private unrecordedSettings(): EventDraft<'settings'>[] {
    const { settings } = this;
    const recorded = this.log.state(settingsFold);
    const isRecorded =
      settings.dayStartHour === recorded.dayStartHour && settings.notesFolder === recorded.notesFolder;
    return isRecorded ? [] : [{ type: 'settings', ...settings }];
  }

  private withEnvelopes(drafts: readonly EventDraft[]): JournalEvent[] {
    let { latest } = this.log;
    return drafts.map((draft) => {
      // Ids sort in the order of writing, which settles events of the same millisecond.
      const id = `${this.writer}-${(this.written++).toString(36).padStart(5, '0')}`;
      const at = timestamp(this.runtime.now());
      const order = orderAfter(latest, { id, at });
      const stamp = order === undefined ? { id, at } : { id, at, order };
      latest = positionOf(stamp);
      const parsed = validate({ v: FORMAT_VERSION, ...stamp, day: this.today(), ...draft });
      if (parsed.kind === 'event') return parsed.event;
      throw new Refusal('Peruse cannot record this: {0}.', 'cause' in parsed ? parsed.cause : draft.type);
    });
  }

  private eventsIn(file: JournalFile): JournalEvent[] {
    const events: JournalEvent[] = [];
    const damage: Damage[] = [];
    if ('unreadable' in file) damage.push({ file: file.name, cause: file.unreadable });
    const lines = 'text' in file ? file.text.split(/\r\n?|\n/) : [];
    for (const [at, text] of lines.entries()) {
      const parsed = parseLine(text);
      if (parsed.kind === 'event') events.push(parsed.event);
      else if (parsed.kind === 'newer') this.sawNewer = true;
      else if (parsed.kind === 'damaged') damage.push({ file: file.name, line: at + 1, cause: parsed.cause });
    }
    this.damageByFile.set(file.name, damage);
    return events;
  }
}
