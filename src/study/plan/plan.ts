import type { JournalEvent } from '../../core/journal/events';
import { compareEvents } from '../../core/journal/order';
import { symbolAround, topFunctions } from '../../core/outline/outline';
import { effortFold, measuredPace, secondsSpent } from '../../core/plan/time-spent';
import type { StopLimits } from '../../core/plan/stop-limits';
import { readingsFold } from '../../core/reading/marks';
import { Refusal } from '../../core/refusal';
import { trimBlank } from '../../core/text/lines';
import { contains, overlaps } from '../../core/text/line-range';
import type { Passage, Source } from '../../core/text/source';
import type { Day } from '../../core/time/day';
import type { ProjectFiles } from '../files/project-files';
import type { Journal } from '../journal';
import type { Segment, Segments } from './segments';

export type Planned = { readonly id: string } & (
  | { readonly state: 'waiting'; readonly segment: Segment }
  | { readonly state: 'done'; readonly segment: Segment; readonly day: Day }
  | { readonly state: 'missing'; readonly path: string; readonly symbol?: string }
);

/** The segments that the reader has queued. A segment is done when its lines are read, in whatever way. */
export class Plan {
  constructor(
    private readonly journal: Journal,
    private readonly segments: Segments,
    private readonly files: ProjectFiles<
      'sources' | 'snapshots' | 'outlines' | 'projector' | 'aliases' | 'locator' | 'targets'
    >,
  ) {}

  /** The planned segments in the order in which they were queued, without those that were done before today. */
  async list(): Promise<Planned[]> {
    return (await this.all()).filter((planned) => !this.isPast(planned));
  }

  async waiting(): Promise<Segment[]> {
    return (await this.all()).flatMap((planned) => (planned.state === 'waiting' ? planned.segment : []));
  }

  /** Tracks the file. Refuses lines that are all read, or already planned. */
  async add({ source, range: selected }: Passage): Promise<void> {
    const range = trimBlank(source.lines, selected);
    if (!range || (await this.segments.unread(source, range)).length === 0)
      throw new Refusal('Nothing in these lines is left to read, so there is nothing to plan.');
    if ((await this.waiting()).some((each) => each.path === source.path && contains(each.range, range)))
      throw new Refusal('These lines are in your plan already.');
    const outline = await this.files.outlines.of(source);
    const [only, another] = topFunctions(outline).filter((symbol) => overlaps(symbol.range, range));
    const symbol = (only && !another ? only : symbolAround(outline, range))?.qualifiedName;
    // Adding to the plan cancels what earlier days finished, which would otherwise be located for ever.
    const ids = (await this.all()).filter((planned) => this.isPast(planned)).map(({ id }) => id);
    await this.journal.record(
      ...(await this.files.targets.tracking(source.path)),
      ...(ids.length > 0 ? [{ type: 'cancel' as const, ids }] : []),
      { type: 'plan', anchor: await this.files.snapshots.anchor(source, range), symbol },
    );
  }

  async remove(id: string): Promise<void> {
    await this.journal.record({ type: 'cancel', ids: [id] });
  }

  /** Seconds for each new line. Undefined until the reader has read enough to measure it. */
  pace(): number | undefined {
    return measuredPace(this.journal.log.state(effortFold));
  }

  async doneToday(): Promise<StopLimits> {
    const events = this.journal.log.state(effortFold).get(this.journal.today()) ?? [];
    return {
      segments: (await this.list()).filter(({ state }) => state === 'done').length,
      minutes: Math.floor(secondsSpent(events) / 60),
    };
  }

  private isPast(planned: Planned): boolean {
    return planned.state === 'done' && planned.day < this.journal.today();
  }

  private async all(): Promise<Planned[]> {
    const all: Planned[] = [];
    for (const event of this.journal.log.active('plan')) all.push(await this.placed(event));
    return all;
  }

  private async placed(event: JournalEvent<'plan'>): Promise<Planned> {
    const { id, anchor, symbol } = event;
    const place = await this.files.locator.placeOf(anchor);
    const source = place.state !== 'missing' && (await this.files.sources.find(place.path));
    if (!source) return { id, state: 'missing', path: anchor.path, symbol };
    const segment = await this.segments.over(source, place.range, symbol);
    if (segment.unreadLines > 0) return { id, state: 'waiting', segment };
    return { id, state: 'done', segment, day: await this.finishedOn(event, source, segment) };
  }

  /** The last day that added to the segment. If none did, its unread lines were deleted. */
  private async finishedOn(event: JournalEvent<'plan'>, source: Source, segment: Segment): Promise<Day> {
    const { range } = segment;
    const readings = this.journal.log.state(readingsFold);
    const since = this.files.aliases
      .namesOf(source.path)
      .flatMap((name) => readings.get(name) ?? [])
      .filter(({ day, fresh }) => day >= event.day && fresh > 0)
      .sort((a, b) => compareEvents(b, a));
    for (const reading of since) {
      for (const lines of reading.ranges) {
        const location = await this.files.projector.locate({ ...reading, range: lines }, source.path);
        if (location.state !== 'missing' && overlaps(location.range, range)) return reading.day;
      }
    }
    return event.day;
  }
}
