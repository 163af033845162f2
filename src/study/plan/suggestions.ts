import { isWithin } from '../../core/files/paths';
import type { Reason } from '../../core/plan/suggestion-reason';
import { trimBlank } from '../../core/text/lines';
import { countLines, lengthOf, subtract, type LineRange } from '../../core/text/line-range';
import type { Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { Goals } from './goals';
import type { Candidate, ReadingCandidates } from './reading-candidates';
import type { Plan } from './plan';
import type { Segment, Segments } from './segments';

const MAX_SUGGESTIONS = 3;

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

  /** Up to three segments that are not planned yet, best first. Each reason gets a turn before any has two. */
  async list(): Promise<Suggestion[]> {
    const { candidates, plan, goals } = this.useCases;
    const { notesFolder } = this.journal.settings;
    const paths = (await this.targets.files()).filter((path) => !isWithin(notesFolder, path));
    const planned = await plan.waiting();
    const suggestions: Suggestion[] = [];
    const take = async (candidate: Candidate): Promise<boolean> => {
      const suggestion =
        suggestions.length < MAX_SUGGESTIONS &&
        (await this.suggestionFor(candidate, [...planned, ...suggestions]));
      if (suggestion) suggestions.push(suggestion);
      return Boolean(suggestion);
    };

    const generators = [
      candidates.halfRead(),
      candidates.changed(),
      candidates.callees(paths),
      candidates.doubted(paths),
    ];
    // A generator that has given a suggestion is appended again, and so gets another turn after the others.
    for (const generator of generators) {
      if (suggestions.length === MAX_SUGGESTIONS) break;
      let candidate = await generator.next();
      while (!candidate.done && !(await take(candidate.value))) candidate = await generator.next();
      if (!candidate.done) generators.push(generator);
    }

    const goal = goals.current();
    for (const among of goal ? [paths.filter(goals.within(goal)), paths] : [paths]) {
      for await (const candidate of candidates.inReadingOrder(among)) {
        while (await take(candidate));
        if (suggestions.length === MAX_SUGGESTIONS) return suggestions;
      }
    }
    return suggestions;
  }

  /** The planned segment that was begun, else the first planned, else the lines after the last reading. */
  async resumePoint(): Promise<Segment | undefined> {
    const planned = await this.useCases.plan.waiting();
    const next = planned.find(({ range, unread }) => countLines(unread) < lengthOf(range)) ?? planned[0];
    if (next) return next;
    for await (const candidate of this.useCases.candidates.lastStop()) {
      const suggestion = await this.suggestionFor(candidate, []);
      const unread = suggestion?.unread.filter(({ end }) => end >= candidate.range.start);
      if (suggestion && unread) return { ...suggestion, unread };
    }
    return (await this.list())[0];
  }

  /** The segment at the candidate's first unread line that is not in `taken`. */
  private async suggestionFor(
    candidate: Candidate,
    taken: readonly Segment[],
  ): Promise<Suggestion | undefined> {
    const { source, range, reason } = candidate;
    const { segments } = this.useCases;
    const closed = taken.filter(({ path }) => path === source.path).map((segment) => segment.range);
    const open = subtract(await segments.unread(source, range), closed);
    const [first] = open.flatMap((lines): LineRange | [] => trimBlank(source.lines, lines) ?? []);
    const segment = first && (await segments.at(source, first.start));
    return segment && { ...segment, reason };
  }
}
