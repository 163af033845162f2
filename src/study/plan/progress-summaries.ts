import { isWithin } from '../../core/files/paths';
import { goalStatus, type Goal, type GoalStatus } from '../../core/plan/goal';
import { sumLinesByDay, type LinesByDay } from '../../core/plan/lines-by-day';
import { sumTallies, type Tally } from '../../core/reading/tally';
import { ifRefused } from '../../core/refusal';
import type { PathAliases } from '../files/path-aliases';
import type { Target, Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { FileTally, Progress } from '../reading/progress';
import type { Goals } from './goals';
import type { ProgressByDay } from './progress-by-day';

/** The line counts of some files today, and the days on which those lines were read and explained. */
export interface Totals {
  readonly tally: Tally;
  readonly read: LinesByDay;
  readonly explained: LinesByDay;
}

export interface TargetSummary extends Target {
  readonly tally: Tally;
  readonly files: readonly FileTally[];
}

/** The progress of the whole study today. A file in two targets counts once in `totals`. */
export interface ProgressSummary {
  readonly files: readonly FileTally[];
  readonly targets: readonly TargetSummary[];
  /** Files in no target, into which read code has moved. They count in `totals`. */
  readonly movedInto: readonly FileTally[];
  readonly totals: Totals;
  readonly goal?: { readonly status: GoalStatus; readonly totals: Totals };
}

/** Adds up the progress of the targets, and compares it with the goal. */
export class ProgressSummaries {
  constructor(
    private readonly journal: Journal,
    private readonly useCases: {
      progress: Progress;
      progressByDay: ProgressByDay;
      goals: Goals;
      aliases: PathAliases;
    },
    private readonly targets: Targets,
  ) {}

  /** Counts every tracked file, unless the caller has counted them. */
  async summarize(counted?: Iterable<FileTally>): Promise<ProgressSummary> {
    const files = [...(counted ?? (await this.count()))].sort((a, b) => (a.path < b.path ? -1 : 1));
    const byPath = new Map(files.map((file) => [file.path, file]));
    const targets = (await this.targets.list()).map((target) => {
      const own =
        target.kind === 'folder'
          ? files.filter(({ path }) => isWithin(target.path, path))
          : [byPath.get(target.path) ?? []].flat();
      return { ...target, files: own, tally: sumTallies(own) };
    });
    const tracked = new Set(targets.flatMap((target) => target.files));
    const movedInto = files.filter((file) => !tracked.has(file));
    const summary = { files, targets, movedInto, totals: await this.totalsOf(files) };
    const goal = this.useCases.goals.current();
    if (!goal) return summary;
    const totals = await this.totalsIn(goal, files);
    const paths = goal.paths.map((path) => {
      const isSame = (name: string): boolean => this.useCases.aliases.namesOf(path).includes(name);
      return targets.find((target) => target.exists && isSame(target.path))?.path ?? path;
    });
    const status = goalStatus({ ...goal, paths }, totals.tally, totals.read, this.journal.today());
    return { ...summary, goal: { status, totals } };
  }

  /** The totals of those files that lie in the goal's targets. */
  totalsIn(goal: Pick<Goal, 'paths'>, files: readonly FileTally[]): Promise<Totals> {
    const isInGoal = this.useCases.goals.within(goal);
    return this.totalsOf(files.filter(({ path }) => isInGoal(path)));
  }

  private async count(): Promise<FileTally[]> {
    const { progress } = this.useCases;
    const paths = new Set([...(await this.targets.files()), ...(await progress.startedFiles())]);
    const tallies: FileTally[] = [];
    for await (const tally of progress.tallies(paths)) tallies.push(tally);
    return tallies;
  }

  async totalsOf(files: readonly FileTally[]): Promise<Totals> {
    const { progress, progressByDay } = this.useCases;
    const read: LinesByDay[] = [];
    const explained: LinesByDay[] = [];
    for (const file of files) {
      const lines = file.read + file.explained > 0 && (await progress.ofFile(file.path).catch(ifRefused));
      if (!lines) continue;
      read.push(await progressByDay.read(lines));
      explained.push(await progressByDay.explained(lines));
    }
    return { tally: sumTallies(files), read: sumLinesByDay(read), explained: sumLinesByDay(explained) };
  }
}
