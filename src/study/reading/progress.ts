import type { Coverage } from '../../core/reading/coverage';
import { mayRate, rateLines, type RatedLines, type RatedRange } from '../../core/reading/rated-lines';
import type { Tally } from '../../core/reading/tally';
import type { Refusal } from '../../core/refusal';
import { isAboutOldCall, isAnswerOlderThanCode, latestRating } from '../../core/review/card';
import { ratingOf } from '../../core/review/rating';
import { countLines, intersect, lengthOf, rangesOfLines, type LineRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import { linesKept } from '../../core/traces/lines-kept';
import type { CardInFile, CardPlaces } from '../cards/locate-cards';
import { isBinaryRefusal } from '../files/encodings';
import type { ProjectFiles } from '../files/project-files';
import type { Snapshots } from '../files/snapshots';
import type { Marks } from './marks';

/** The state of every line of one text. */
export interface FileProgress extends Coverage {
  readonly source: Source;
  readonly rated: RatedLines;
  readonly ratedByCard: ReadonlyMap<string, readonly LineRange[]>;
  readonly cards: readonly CardInFile[];
}

export interface FileTally extends Tally {
  readonly path: string;
}

/** Counts how much has been read and explained. */
export class Progress {
  constructor(
    private readonly marks: Marks,
    private readonly places: CardPlaces,
    private readonly files: ProjectFiles<'sources' | 'snapshots' | 'targets'>,
  ) {}

  /** Refuses a file that cannot be read. */
  async ofFile(path: string): Promise<FileProgress> {
    return this.of(await this.files.sources.get(path));
  }

  /** The source must be today's text of its file. */
  async of(source: Source): Promise<FileProgress> {
    const coverage = await this.marks.coverageOf(source);
    const cards = await this.places.inFile(source.path);
    return { ...coverage, source, cards, ...(await ratedBy(cards, coverage.read, this.files.snapshots)) };
  }

  /** Today's files that have marks or cards, and are tracked or have lines that were read in a tracked one. */
  async startedFiles(): Promise<string[]> {
    const started = new Set([...(await this.marks.startedFiles()), ...(await this.places.byFile()).keys()]);
    for (const path of started) if (!(await this.marks.isFollowed(path))) started.delete(path);
    return [...started].sort();
  }

  /**
   * The file's line counts. They are undefined for a binary file, and for a generated one that the reader has not
   * started.
   */
  async tally(path: string): Promise<FileTally | undefined> {
    const summary = await this.files.sources.summary(path);
    if (!summary) return undefined;
    const { read, changed } = await this.marks.coverage(path);
    const cards = await this.places.inFile(path);
    if (summary.isGenerated && read.length === 0 && cards.length === 0) return undefined;
    const explained = countLines((await ratedBy(cards, read, this.files.snapshots)).rated.solid);
    return { path, lines: summary.lines, read: countLines(read), changed: countLines(changed), explained };
  }

  /**
   * The cause, for each of the files that could not be read. Binary files that merely lie in a tracked folder are
   * left out.
   */
  unreadable(paths: Iterable<string>): [string, Refusal][] {
    const { sources, snapshots, targets } = this.files;
    return [...paths].flatMap((path): [string, Refusal][] => {
      const refusal = sources.refusals.get(path);
      const isWanted =
        !isBinaryRefusal(refusal) || targets.has(path) || snapshots.latestOf(path) !== undefined;
      return refusal && isWanted ? [[path, refusal]] : [];
    });
  }

  /** Leaves out the files that have no tally. */
  async *tallies(paths: Iterable<string>, signal?: AbortSignal): AsyncGenerator<FileTally> {
    for (const path of paths) {
      if (signal?.aborted) return;
      const tally = await this.tally(path);
      if (tally) yield tally;
    }
  }
}

/** The line counts of the range or, without one, of the whole file. */
export function tallyOf(progress: FileProgress, range?: LineRange): Tally {
  const count = (ranges: readonly LineRange[]): number =>
    countLines(range ? intersect(ranges, [range]) : ranges);
  return {
    lines: range ? lengthOf(range) : progress.source.lines.length,
    read: count(progress.read),
    changed: count(progress.changed),
    explained: count(progress.rated.solid),
  };
}

/** Whether any of the lines is under an answer rated ⚠️ or ❌. */
export function hasWeakAnswerIn({ rated }: FileProgress, range: LineRange): boolean {
  return [rated.shallow, rated.missing].some((lines) => intersect(lines, [range]).length > 0);
}

/**
 * A card whose code changed rates nothing until it is reviewed again, and without a new answer it then explains only the
 * lines that are read. One on a traced call rates the lines that it ran.
 */
async function ratedBy(
  cards: readonly CardInFile[],
  read: readonly LineRange[],
  snapshots: Snapshots,
): Promise<Pick<FileProgress, 'rated' | 'ratedByCard'>> {
  const rated: RatedRange[] = [];
  for (const { card, place } of cards) {
    const latest = latestRating(card);
    if (
      !latest ||
      isAboutOldCall(card, latest) ||
      place.state !== 'same' ||
      !mayRate(card.anchors, place.range)
    )
      continue;
    const call = card.attempts.findLast((attempt) => attempt.call)?.call;
    const then = call && (await snapshots.find(call.anchor));
    const kept = then && linesKept(then, place);
    const lines = call ? rangesOfLines(call.lines.flatMap((line) => kept?.get(line) ?? [])) : [place.range];
    const only = latest.score >= 2 && isAnswerOlderThanCode(card) ? intersect(lines, read) : lines;
    rated.push({ card: card.id, range: place.range, only, rating: ratingOf(latest.score), rated: latest });
  }
  return rateLines(rated);
}
