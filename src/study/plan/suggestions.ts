import { isWithin } from '../../core/files/paths';
import type { Reason } from '../../core/plan/suggestion-reason';
import { trimBlank } from '../../core/text/lines';
import { hasLine, overlaps, subtract, type LineRange } from '../../core/text/line-range';
import type { Waiting } from '../files/project-index';
import type { Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { Goals } from './goals';
import type { Candidate, ReadingCandidates } from './reading-candidates';
import type { Plan } from './plan';
import type { PlacedStop } from './route-progress';
import type { Segment, Segments } from './segments';

const MAX_SUGGESTIONS = 5;

export interface Suggestion extends Segment {
  readonly reason: Reason;
}

/** Suggests what to read next. It records nothing. */
export class Suggestions {
  constructor(
    private readonly journal: Journal,
    private readonly useCases: {
      candidates: ReadingCandidates;
      segments: Segments;
      plan: Plan;
      goals: Goals;
    },
    private readonly targets: Targets,
  ) {}

  /**
   * Up to five segments, best first. The route's next stop leads or, with none left, the spine's. Each other reason
   * gets a turn before any has two.
   */
  async list(waiting: Waiting = {}): Promise<Suggestion[]> {
    const { candidates, goals } = this.useCases;
    const stops = await this.unfinishedStops();
    const goal = stops.length === 0 ? goals.current() : undefined;
    const suggestions = await this.inTurn([
      stops.length > 0 ? candidates.stops(stops) : candidates.spine(waiting),
      candidates.halfRead(),
      candidates.changed(),
      candidates.doubted(waiting),
      ...(goal ? [candidates.inReadingOrder((await this.trackedFiles()).filter(goals.within(goal)))] : []),
    ]);
    return suggestions.length > 0
      ? suggestions
      : this.inTurn([candidates.inReadingOrder(await this.trackedFiles())]);
  }

  /** The rest of the stop that was read last, else the route's next stop, else the lines after the last reading. */
  async resumePoint(): Promise<Suggestion | undefined> {
    const { candidates } = this.useCases;
    const stops = await this.unfinishedStops();
    for await (const candidate of candidates.lastStop()) {
      const { source, range } = candidate;
      const begun = stops.find(
        (stop) => stop.path === source.path && stop.range && hasLine(stop.range, range.start),
      );
      if (stops.length > 0) return this.firstOf(begun ? [begun] : stops);
      const suggestion = await this.suggestionFor(candidate, []);
      const unread = suggestion?.unread.filter(({ end }) => end >= range.start);
      if (suggestion && unread) return { ...suggestion, unread };
    }
    return this.firstOf(stops);
  }

  /** The first segment of the stops that is not read. */
  async firstOf(stops: readonly PlacedStop[]): Promise<Suggestion | undefined> {
    return (await this.inTurn([this.useCases.candidates.stops(stops)], 1))[0];
  }

  private async unfinishedStops(): Promise<PlacedStop[]> {
    return (await this.useCases.plan.current())?.stops.filter(({ unread }) => unread.length > 0) ?? [];
  }

  private async trackedFiles(): Promise<string[]> {
    return (await this.targets.files()).filter((path) => !isWithin(this.journal.settings.notesFolder, path));
  }

  /** Takes one segment from each generator in turn. A candidate is kept until all its segments are taken. */
  private async inTurn(
    generators: AsyncGenerator<Candidate>[],
    limit = MAX_SUGGESTIONS,
  ): Promise<Suggestion[]> {
    const suggestions: Suggestion[] = [];
    const turns = generators.map((generator) => this.segmentsOf(generator, suggestions));
    for (const turn of turns) {
      if (suggestions.length === limit) break;
      const next = await turn.next();
      if (next.done) continue;
      suggestions.push(next.value);
      turns.push(turn);
    }
    return suggestions;
  }

  private async *segmentsOf(
    candidates: AsyncGenerator<Candidate>,
    taken: readonly Segment[],
  ): AsyncGenerator<Suggestion> {
    for await (const candidate of candidates) {
      for (let next; (next = await this.suggestionFor(candidate, taken));) yield next;
    }
  }

  /** The segment at the candidate's first unread line that is not in `taken`. */
  private async suggestionFor(
    candidate: Candidate,
    taken: readonly Segment[],
  ): Promise<Suggestion | undefined> {
    const { source, range, reason, stop } = candidate;
    const { segments } = this.useCases;
    const closed = taken.filter(({ path }) => path === source.path).map((segment) => segment.range);
    const open = subtract(await segments.unread(source, range), closed);
    const [first] = open.flatMap((lines): LineRange | [] => trimBlank(source.lines, lines) ?? []);
    const segment = first && (await segments.at(source, first.start, stop));
    // A stop need not begin where its function does, and is then split into other parts.
    return segment && !closed.some((each) => overlaps(each, segment.range))
      ? { ...segment, reason }
      : undefined;
  }
}
