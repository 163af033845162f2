import { addTo, groupBy } from '../../core/group-by';
import { Memo } from '../../core/memo';
import type { LinesByDay } from '../../core/plan/lines-by-day';
import { joinCoverage } from '../../core/reading/coverage';
import { readingsFold } from '../../core/reading/marks';
import { ratesLines } from '../../core/review/card';
import { countLines, intersect, merge, subtract, type LineRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { Day } from '../../core/time/day';
import type { Journal } from '../journal';
import type { Marks } from '../reading/marks';
import type { FileProgress } from '../reading/progress';

/** For each day of reading, in order, all the lines that had been read by its end. */
type ReadSoFar = ReadonlyMap<Day, readonly LineRange[]>;

/** Works out on which day each line of today's text was read, and explained. */
export class ProgressByDay {
  private readonly byFile = new Memo<ReadSoFar>({ maxSize: 10_000 });

  constructor(
    private readonly journal: Journal,
    private readonly marks: Marks,
  ) {}

  async read({ source, read }: FileProgress): Promise<LinesByDay> {
    return countByDay(await this.readSoFar(source), read);
  }

  /**
   * A line is explained from the day on which the unbroken run of ✅ began of the card that rates it. One that came
   * into the card later is explained from the day on which it was read.
   */
  async explained({ source, read, cards, rated, ratedByCard }: FileProgress): Promise<LinesByDay> {
    const readSoFar = await this.readSoFar(source);
    const byDay = new Map<Day, LineRange[]>();
    for (const { card } of cards) {
      const lines = ratedByCard.get(card.id) ?? [];
      const attempts = card.attempts.filter(ratesLines);
      const since = attempts[attempts.findLastIndex(({ score }) => score < 2) + 1]?.day;
      if (!since) continue;
      for (const range of subtract(lines, read)) addTo(byDay, since, range);
      for (const [day, ranges] of readSoFar)
        for (const range of intersect(lines, ranges)) addTo(byDay, day > since ? day : since, range);
    }
    return countByDay(byDay, rated.solid);
  }

  private async readSoFar(source: Source): Promise<ReadSoFar> {
    return this.byFile.latest(source.path, await this.marks.coverageOf(source), async () => {
      const byDay = await this.readByDay(source);
      const soFar = new Map<Day, readonly LineRange[]>();
      let read: readonly LineRange[] = [];
      for (const day of [...byDay.keys()].sort()) {
        ({ read } = joinCoverage(source.lines, [
          { read: [...read, ...(byDay.get(day) ?? [])], changed: [] },
        ]));
        soFar.set(day, read);
      }
      return soFar;
    });
  }

  private async readByDay(source: Source): Promise<Map<Day, LineRange[]>> {
    const readings = this.journal.log.state(readingsFold);
    const byDay = new Map<Day, LineRange[]>();
    for (const { path, snapshot, marks } of await this.marks.versionsOf(source)) {
      const days = new Map(readings.get(path)?.map(({ id, day }) => [id, day]));
      for (const [day, group] of groupBy(marks, ({ id }) => days.get(id) ?? this.journal.today())) {
        const ranges = merge(group.flatMap((mark) => mark.ranges));
        for (const range of (await this.marks.project(source, [{ snapshot, ranges }])).read)
          addTo(byDay, day, range);
      }
    }
    return byDay;
  }
}

/** Counts each line of `whole` under the first day that covers it. Lines that no day covers go to the last. */
function countByDay(byDay: ReadonlyMap<Day, readonly LineRange[]>, whole: readonly LineRange[]): LinesByDay {
  const linesByDay = new Map<Day, number>();
  const days = [...byDay.keys()].sort();
  let ranges: readonly LineRange[] = [];
  let before = 0;
  for (const day of days) {
    ranges = merge([...ranges, ...(byDay.get(day) ?? [])]);
    const after = countLines(day === days.at(-1) ? whole : intersect(whole, ranges));
    if (after > before) linesByDay.set(day, after - before);
    before = after;
  }
  return linesByDay;
}
