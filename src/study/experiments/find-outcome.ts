import type { ExperimentResult, InvalidCause } from '../../core/experiments/result';
import type { Survey } from '../../core/experiments/survey';
import {
  failuresIn,
  keyOf,
  statusesIn,
  WHOLE_RUN,
  type TestId,
  type TestResult,
  type TestRun,
} from '../../core/experiments/test-run';
import { uniqueBy } from '../../core/group-by';
import type { RunnerName } from '../ports/test-suites';
import { confirmFailures } from './confirm-failures';
import type { TestRuns } from './test-runs';

/** A result whose failures are still as the runner reported them. */
export type Verdict = Omit<ExperimentResult, 'failures'> & { readonly failures: readonly TestResult[] };

export interface Experimenter {
  readonly runs: TestRuns;
  readonly runner: RunnerName;
  /** A survey of the tests that are likeliest to reach the lines, or an earlier one, if either is to be had. */
  quickSurvey(): Promise<Survey | undefined>;
  wholeSurvey(): Promise<Survey>;
}

/** These say when a test loads a copy of the file from elsewhere, so a file that they never load is one that no test runs. */
const KNOW_ALL_LOADS: readonly RunnerName[] = ['pytest', 'unittest', 'go test'];
/** How compilers report on a line, for a language in which no mark can prove that the change was built. */
const COMPILE_ERROR = /\.\w+[:(][\d:,)]+ (?:fatal )?error\b|could not compile|COMPILATION ERROR/;

/**
 * Chosen tests can show that the change broke something. That it broke nothing takes the whole suite, and a survey
 * of it that is no older than this experiment.
 */
export async function findOutcome(experimenter: Experimenter): Promise<Verdict> {
  const { runs, runner } = experimenter;
  const tried = new Set<string>();
  const flaky: TestResult[] = [];

  const tryOn = async (survey: Survey, tests: readonly TestId[] | undefined): Promise<Verdict | TestRun> => {
    let run = await runs.changed(tests, 'withChange');
    for (;;) {
      const { confirmed, intermittent } = await confirmFailures(runs, survey, failuresIn(run), tests);
      if (confirmed.length > 0) return broken(survey, run, confirmed, runs.mayProbe);
      flaky.push(...intermittent);
      if (run.ending === 'exited') return run;
      const control = await runs.original(tests);
      const isNearLimit = run.ending === 'overdue' && control.milliseconds > run.milliseconds / 2;
      if (control.ending !== 'exited' || isNearLimit) return unfinished(survey, control);
      // Not every runner says which test is running, and the probes do.
      run = await runs.changed(tests, 'confirming', true);
      if (run.ending !== 'exited') return verdict(survey, run, 'timeout', [stoppedAt(run)]);
    }
  };
  const tryReaching = async (survey: Survey | undefined): Promise<Verdict | undefined> => {
    const tests =
      runner === 'own' ? [] : (survey?.testsToRun().filter((test) => !tried.has(keyOf(test))) ?? []);
    for (const test of tests) tried.add(keyOf(test));
    const found = survey && tests.length > 0 ? await tryOn(survey, tests) : undefined;
    return found && 'outcome' in found ? found : undefined;
  };

  const quick = await tryReaching(await experimenter.quickSurvey());
  if (quick) return quick;
  const survey = await experimenter.wholeSurvey();
  const found = (await tryReaching(survey)) ?? unusable(survey, runner) ?? (await tryOn(survey, undefined));
  return 'outcome' in found ? found : passed(experimenter, survey, found, flaky);
}

function broken(survey: Survey, run: TestRun, confirmed: readonly TestResult[], isMarked: boolean): Verdict {
  const isUnbuilt = isMarked ? !run.isLoaded : COMPILE_ERROR.test(run.output);
  const unbuilt = confirmed.filter(({ kind }) => isUnbuilt || kind === 'build');
  if (unbuilt.length > 0) return invalid(survey, run, 'doesNotBuild', unbuilt.slice(0, 1));
  const fresh = failuresIn(run).filter((test) => survey.statusOf(test) === 'passed');
  const failures = uniqueBy([...confirmed, ...fresh], keyOf);
  return { ...verdict(survey, run, 'broke', failures), failed: failures.length };
}

/** Why the suite can say nothing, whatever the change is. */
function unusable(survey: Survey, runner: RunnerName): Verdict | undefined {
  const { run } = survey;
  if (run.ending !== 'exited') return unfinished(survey, run);
  const failures = failuresIn(run);
  if (run.tests.some(({ status }) => status === 'passed') || (runner === 'own' && failures.length === 0))
    return undefined;
  return invalid(survey, run, failures.length > 0 ? 'failsAnyway' : 'noTests', failures.slice(0, 1));
}

/** The whole suite ran with the change, and nothing failed because of it. */
async function passed(
  { runs, runner }: Experimenter,
  survey: Survey,
  run: TestRun,
  flaky: readonly TestResult[],
): Promise<Verdict> {
  const statusOf = statusesIn(run);
  const isFailing = (test: TestResult): boolean =>
    statusOf(test) !== 'passed' && statusOf(test) !== 'skipped';
  const failures = failuresIn(run);
  const doubtful = flaky.filter((test) => survey.reaches(test) || test.name === '');
  if (doubtful.length > 0) return invalid(survey, run, 'flaky', doubtful.slice(0, 1));
  if (run.isOtherCopyLoaded) return invalid(survey, run, 'otherCopyLoaded');
  // Tests that were never loaded, or whose process had died, may include the very one that would notice.
  const blocking = failures.filter(
    ({ name, kind }) => kind === 'fatal' || (name === '' && !survey.isReached),
  );
  if (survey.isReachedOnlyByFailures(isFailing) || blocking.length > 0)
    return invalid(
      survey,
      run,
      'failsAnyway',
      [...blocking, ...failures.filter((test) => survey.reaches(test))].slice(0, 1),
    );

  if (!run.isLoaded && !(runs.mayProbe && KNOW_ALL_LOADS.includes(runner))) {
    const needsProof = runner === 'own' || !runs.mayProbe;
    const isFatal = needsProof && failuresIn(await runs.fatal()).some((test) => statusOf(test) === 'passed');
    if (!isFatal) return invalid(survey, run, 'neverLoaded');
  }
  // A test that the probes failed, as in a function that is compiled at run time, recorded no lines.
  const isHidden = run.isLoaded && failuresIn(survey.run).some((test) => statusOf(test) === 'passed');
  if (!runs.mayProbe || (isHidden && (!survey.isReached || survey.linesNotRun.length > 0)))
    return { ...verdict(survey, run, 'unnoticed'), reached: null, isReachUnknown: true };
  if (!survey.isReached) return verdict(survey, run, 'unreached');
  if (!run.isLoaded) return invalid(survey, run, 'neverLoaded');
  return { ...verdict(survey, run, 'unnoticed'), linesNotRun: survey.linesNotRun };
}

function unfinished(survey: Survey, run: TestRun): Verdict {
  return invalid(
    survey,
    run,
    run.ending === 'flooded' ? 'flooded' : 'tooSlow',
    run.ending === 'exited' ? [] : [stoppedAt(run)],
  );
}

function stoppedAt(run: TestRun): TestResult {
  const statusOf = statusesIn(run);
  const test =
    run.tests.findLast(({ status }) => status === 'unfinished') ??
    run.reach.findLast((reach) => reach.name !== '' && statusOf(reach) === undefined) ??
    WHOLE_RUN;
  return {
    file: test.file,
    name: test.name,
    status: 'unfinished',
    message: test === WHOLE_RUN ? run.output : '',
  };
}

function invalid(
  survey: Survey,
  run: TestRun,
  cause: InvalidCause,
  failures: readonly TestResult[] = [],
): Verdict {
  return { ...verdict(survey, run, 'invalid', failures), cause };
}

function verdict(
  survey: Survey,
  run: TestRun,
  outcome: Verdict['outcome'],
  failures: readonly TestResult[] = [],
): Verdict {
  const count = (...statuses: TestResult['status'][]): number =>
    run.tests.filter(({ status }) => statuses.includes(status)).length;
  const isCounted = survey.run.tests.some(({ name }) => name !== '');
  const isPassed = outcome === 'unnoticed' || outcome === 'unreached';
  return {
    outcome,
    reached: survey.countReaching() || (survey.isReached ? null : 0),
    ran: isCounted ? (isPassed ? count('passed') : count('passed', 'failed')) : null,
    failed: 0,
    failures,
    setAside: isPassed ? count('skipped', 'failed') : 0,
    linesNotRun: [],
  };
}
