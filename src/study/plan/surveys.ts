import { isWithin } from '../../core/files/paths';
import { goalStatus, type Goal, type GoalStatus } from '../../core/plan/goal';
import { joinGrowth, type Growth } from '../../core/plan/growth';
import { sumTallies, type Tally } from '../../core/reading/tally';
import type { Homes } from '../files/homes';
import type { Target, Targets } from '../files/targets';
import type { Journal } from '../journal';
import type { FileTally, Progress } from '../reading/progress';
import type { Goals } from './goals';
import { explainedGrowth, type Growths } from './growths';

/** Some files' lines today, and when they got there. */
export interface Standing {
  readonly tally: Tally;
  readonly read: Growth;
  readonly explained: Growth;
}

export interface SurveyedTarget extends Target {
  readonly tally: Tally;
  readonly files: readonly FileTally[];
}

/** The whole study as it stands today. A file in two targets counts once in `standing`. */
export interface Survey {
  readonly files: readonly FileTally[];
  readonly targets: readonly SurveyedTarget[];
  readonly standing: Standing;
  readonly goal?: { readonly status: GoalStatus; readonly standing: Standing };
}

/** Adds up the targets, and holds them against the goal. */
export class Surveys {
  constructor(
    private readonly journal: Journal,
    private readonly known: { progress: Progress; growths: Growths; goals: Goals; homes: Homes },
    private readonly targets: Targets,
  ) {}

  /** Counts every tracked file, unless the caller has counted them. */
  async take(counted?: Iterable<FileTally>): Promise<Survey> {
    const files = [...(counted ?? (await this.count()))].sort((a, b) => (a.path < b.path ? -1 : 1));
    const byPath = new Map(files.map((file) => [file.path, file]));
    const targets = (await this.targets.list()).map((target) => {
      const own =
        target.kind === 'folder'
          ? files.filter(({ path }) => isWithin(target.path, path))
          : [byPath.get(target.path) ?? []].flat();
      return { ...target, files: own, tally: sumTallies(own) };
    });
    const survey = { files, targets, standing: await this.standingOf(files) };
    const goal = this.known.goals.current();
    if (!goal) return survey;
    const standing = await this.standingIn(goal, files);
    const paths = goal.paths.map((path) => {
      const isSame = (name: string): boolean => this.known.homes.namesOf(path).includes(name);
      return targets.find((target) => target.exists && isSame(target.path))?.path ?? path;
    });
    const status = goalStatus({ ...goal, paths }, standing.tally, standing.read, this.journal.today());
    return { ...survey, goal: { status, standing } };
  }

  /** The standing of those files that a goal with these targets holds. */
  standingIn(goal: Pick<Goal, 'paths'>, files: readonly FileTally[]): Promise<Standing> {
    const isInGoal = this.known.goals.within(goal);
    return this.standingOf(files.filter(({ path }) => isInGoal(path)));
  }

  private async count(): Promise<FileTally[]> {
    const { progress } = this.known;
    const paths = new Set([...(await this.targets.files()), ...(await progress.startedFiles())]);
    const tallies: FileTally[] = [];
    for await (const tally of progress.tallies(paths)) tallies.push(tally);
    return tallies;
  }

  async standingOf(files: readonly FileTally[]): Promise<Standing> {
    const read: Growth[] = [];
    const explained: Growth[] = [];
    for (const file of files) {
      if (file.read > 0) read.push(await this.known.growths.read(file.path));
      if (file.explained > 0) explained.push(explainedGrowth(await this.known.progress.ofFile(file.path)));
    }
    return { tally: sumTallies(files), read: joinGrowth(read), explained: joinGrowth(explained) };
  }
}
