import { isWithin } from '../../core/files/paths';
import type { Goal } from '../../core/plan/goal';
import { Refusal } from '../../core/refusal';
import { isDay, type Day } from '../../core/time/day';
import type { ProjectFiles } from '../files/project-files';
import type { Journal } from '../journal';

/** Sets and clears the reader's one goal, which is to read some targets by a day. */
export class Goals {
  constructor(
    private readonly journal: Journal,
    private readonly files: ProjectFiles<'aliases' | 'targets'>,
  ) {}

  /** The goal without the targets that are no longer tracked. With none left, there is no goal. */
  current(): Goal | undefined {
    const event = this.journal.log.active('goal').at(-1);
    const paths = event?.paths.filter((path) => this.files.targets.covers(path)) ?? [];
    return event && paths.length > 0 ? { paths, by: event.by, set: event.day } : undefined;
  }

  /** Tells whether one of today's files is part of the goal, whatever its target is called now. */
  within({ paths }: Pick<Goal, 'paths'>): (path: string) => boolean {
    return (path) =>
      this.files.aliases.namesOf(path).some((name) => paths.some((target) => isWithin(target, name)));
  }

  /** Replaces the goal that there was. */
  async set(paths: readonly string[], by: Day): Promise<void> {
    if (paths.length === 0) throw new Refusal('A goal needs at least one file or folder.');
    const untracked = paths.find((path) => !this.files.targets.covers(path));
    if (untracked !== undefined) throw new Refusal('{0} is not tracked.', untracked);
    this.checkDay(by);
    await this.journal.record({ type: 'goal', paths: [...new Set(paths)], by });
  }

  checkDay(by: string): void {
    if (!isDay(by))
      throw new Refusal('Give the day as year, month and day, such as {0}.', this.journal.today());
    if (by < this.journal.today()) throw new Refusal('{0} has passed. Choose today or a later day.', by);
  }

  async clear(): Promise<void> {
    const ids = this.journal.log.active('goal').map(({ id }) => id);
    if (ids.length === 0) throw new Refusal('You have no goal to clear.');
    await this.journal.record({ type: 'cancel', ids });
  }
}
