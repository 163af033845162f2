import { compareEvents } from '../../core/journal/order';
import type { SavedStop } from '../../core/plan/saved-routes';
import type { StopLimits } from '../../core/plan/stop-limits';
import { effortFold, measuredPace, secondsSpent } from '../../core/plan/time-spent';
import { readingsFold } from '../../core/reading/marks';
import { overlaps, type LineRange } from '../../core/text/line-range';
import type { ProjectFiles } from '../files/project-files';
import type { Journal } from '../journal';
import type { Plan } from './plan';

/** How fast the reader reads, and how much they have done today. */
export class Effort {
  constructor(
    private readonly journal: Journal,
    private readonly plan: Plan,
    private readonly files: ProjectFiles<'sources' | 'projector' | 'aliases'>,
  ) {}

  /** Seconds for each new line. Undefined until the reader has read enough to measure it. */
  pace(): number | undefined {
    return measuredPace(this.journal.log.state(effortFold));
  }

  /** The route's stops that today's reading finished, and the minutes studied. */
  async doneToday(): Promise<StopLimits> {
    const saved = new Map(this.plan.saved()[0]?.stops.map((stop) => [stop.id, stop]));
    let segments = 0;
    for (const { id, path, range, unread } of (await this.plan.current())?.stops ?? []) {
      const stop = saved.get(id);
      if (stop && range && unread.length === 0 && (await this.gainedToday(stop, path, range))) segments++;
    }
    const events = this.journal.log.state(effortFold).get(this.journal.today()) ?? [];
    return { segments, minutes: Math.floor(secondsSpent(events) / 60) };
  }

  /** A stop can also be finished by having been read before it was saved, or by losing its unread lines. */
  private async gainedToday({ event }: SavedStop, path: string, range: LineRange): Promise<boolean> {
    const readings = this.journal.log.state(readingsFold);
    const today = this.journal.today();
    const since = this.files.aliases
      .namesOf(path)
      .flatMap((name) => readings.get(name) ?? [])
      .filter((reading) => reading.day === today && reading.fresh > 0 && compareEvents(reading, event) > 0);
    const source = since.length > 0 && (await this.files.sources.find(path));
    if (!source) return false;
    for (const reading of since) {
      for (const lines of reading.ranges) {
        const location = await this.files.projector.locate({ ...reading, range: lines }, source);
        if (location.state !== 'missing' && overlaps(location.range, range)) return true;
      }
    }
    return false;
  }
}
