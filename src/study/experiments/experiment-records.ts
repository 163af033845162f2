import { diffOf } from '../../core/experiments/change';
import { decisiveAmong, type RecordedExperiment, type ShownExperiment } from '../../core/experiments/record';
import { resultSchema, type ExperimentResult, type Failure } from '../../core/experiments/result';
import { isBelowRoot } from '../../core/files/paths';
import type { Card } from '../../core/review/card';
import type { AnchorLocator } from '../files/anchor-locator';
import type { Outlines } from '../files/outlines';
import type { Snapshots } from '../files/snapshots';
import type { ResultStore } from '../ports/stores';
import { wholeFunctions } from './own-changes';

/** Joins what an event records of an experiment to its full result, which stays on this machine. */
export class ExperimentRecords {
  constructor(
    private readonly results: ResultStore,
    private readonly files: { snapshots: Snapshots; outlines: Outlines; locator: AnchorLocator },
  ) {}

  async show(recorded: RecordedExperiment, found: ExperimentResult | undefined): Promise<ShownExperiment> {
    const result = found && {
      ...found,
      failures: await Promise.all(found.failures.map((failure) => this.inTodaysText(failure))),
    };
    const { snapshots, outlines, locator } = this.files;
    const { anchor, after } = recorded;
    const source = await snapshots.source(anchor.path, anchor.snapshot);
    if (!source) return { recorded, result, diff: [], linesNotRun: [], isOld: true };
    const range = await wholeFunctions(outlines, { source, range: anchor.range });
    const { state } = await locator.placeOf({ ...anchor, range });
    const diff = diffOf(source.lines, { ...anchor.range, after });
    const places = await Promise.all(
      (result?.linesNotRun ?? []).map((line) =>
        locator.placeOf({ ...anchor, range: { start: line, end: line } }),
      ),
    );
    const linesNotRun = places.flatMap((place) => (place.state === 'same' ? place.range.start : []));
    return { recorded, result, diff, linesNotRun, isOld: state !== 'same' };
  }

  /** `event` is the id of the event that holds it. */
  async ofEvent(event: string, recorded: RecordedExperiment): Promise<ShownExperiment> {
    const result = resultSchema.safeParse(await this.results.load(event)).data;
    // A repository can bring this file too, and a failure's path becomes a link.
    const isSound =
      result?.outcome === recorded.outcome && result.failures.every(({ path }) => !path || isBelowRoot(path));
    return this.show(recorded, isSound ? result : undefined);
  }

  /** The experiment that a review of the card is checked against. */
  async latestOn(card: Card): Promise<ShownExperiment | undefined> {
    const tried = card.attempts.filter((attempt) => attempt.experiment);
    const { id, experiment } = decisiveAmong(tried, (each) => each.experiment?.origin) ?? {};
    return id && experiment ? this.ofEvent(id, experiment) : undefined;
  }

  /** A failure's line is followed as its test moves, and is left out once it is gone. */
  private async inTodaysText(failure: Failure): Promise<Failure> {
    if (!failure.anchor) return failure;
    const place = await this.files.locator.placeOf(failure.anchor);
    const today = place.state === 'missing' ? undefined : place;
    return { ...failure, path: today?.path, line: today?.range.start };
  }
}
