import { addTo, groupBy } from '../../core/group-by';
import { Memo } from '../../core/memo';
import type { LinesByDay } from '../../core/plan/lines-by-day';
import { joinCoverage } from '../../core/reading/coverage';
import { readingsFold } from '../../core/reading/marks';
import { ratesLines } from '../../core/review/card';
import {
  countLines,
  eachLine,
  intersect,
  lengthOf,
  merge,
  rangesOfLines,
  type LineRange,
} from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { Day } from '../../core/time/day';
import type { ProjectFiles } from '../files/project-files';
import type { Journal } from '../journal';
import type { Marks } from '../reading/marks';
import type { FileProgress } from '../reading/progress';

/** Works out on which day each read line of today's text was read. */
export class ProgressByDay {
  private readonly byFile = new Memo<LinesByDay>({ maxSize: 10_000 });

  constructor(
    private readonly journal: Journal,
    private readonly marks: Marks,
    private readonly files: ProjectFiles<'sources'>,
  ) {}

  async read(path: string): Promise<LinesByDay> {
    const source = await this.files.sources.find(path);
    if (!source) return new Map();
    const coverage = await this.marks.coverageOf(source);
    return this.byFile.latest(path, coverage, async () =>
      countByDay(
        await this.readByDay(source),
        coverage.read,
        (ranges) => joinCoverage(source.lines, [{ read: ranges, changed: [] }]).read,
      ),
    );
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

/** A line is explained from the day on which the unbroken run of ✅ began of the card that rates it. No day gets more lines than the card had then. */
export function explainedByDay({ cards, rated, ratedByCard }: FileProgress): LinesByDay {
  const byDay = new Map<Day, LineRange[]>();
  const ratedLines = merge([...ratedByCard.values()].flat());
  for (const { card, place } of cards) {
    const ownLines = ratedByCard.get(card.id);
    if (!ownLines) continue;
    const attempts = card.attempts.filter(ratesLines);
    const solidRun = attempts.slice(attempts.findLastIndex(({ score }) => score < 2) + 1);
    const lines = intersect(ratedLines, [place.range]).flatMap(eachLine);
    for (const { day, range = place.range } of solidRun)
      for (const own of intersect(ownLines, rangesOfLines(lines.slice(0, lengthOf(range)))))
        addTo(byDay, day, own);
  }
  return countByDay(byDay, rated.solid, merge);
}

/** Counts each line of `whole` under the first day that covers it. Lines that no day covers go to the last. */
function countByDay(
  byDay: ReadonlyMap<Day, readonly LineRange[]>,
  whole: readonly LineRange[],
  join: (ranges: readonly LineRange[]) => readonly LineRange[],
): LinesByDay {
  const linesByDay = new Map<Day, number>();
  const days = [...byDay.keys()].sort();
  let ranges: readonly LineRange[] = [];
  let before = 0;
  for (const day of days) {
    ranges = join([...ranges, ...(byDay.get(day) ?? [])]);
    const after = countLines(day === days.at(-1) ? whole : intersect(whole, ranges));
    if (after > before) linesByDay.set(day, after - before);
    before = after;
  }
  return linesByDay;
}
