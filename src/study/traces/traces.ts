import { isInLibrary } from '../../core/files/library-paths';
import { extensionOf } from '../../core/files/paths';
import { refuseToRunNotebook } from '../../core/notebooks/notebook';
import { Survey } from '../../core/experiments/survey';
import {
  failuresIn,
  keyOf,
  labelOf,
  statusesIn,
  type TestId,
  type TestResult,
  type TestRun,
} from '../../core/experiments/test-run';
import { groupBy } from '../../core/group-by';
import { functionAt, implementationFor, type OutlineSymbol } from '../../core/outline/outline';
import { Refusal } from '../../core/refusal';
import { hasLine, type LineRange } from '../../core/text/line-range';
import { clipped } from '../../core/text/lines';
import type { Passage, Source } from '../../core/text/source';
import { chooseCalls } from '../../core/traces/choose-calls';
import type { TraceSites } from '../../core/traces/trace-sites';
import type { NoCallCause, TracedCall, TraceResult } from '../../core/traces/traced-call';
import { surveyVersion } from '../experiments/experiments';
import type { RunOptions } from '../experiments/test-runs';
import type { Encodings } from '../files/encodings';
import type { Outlines } from '../files/outlines';
import type { TestSuite, TestSuites } from '../ports/test-suites';

const TRACEABLE = /^(?:pyw?|[cm]?[jt]sx?)$/;
/** Of the tests that a survey saw run the same lines of the function, so many are run. */
const TESTS_PER_PATH = 4;
const LONGEST_MESSAGE = 1200;

/** What the reader is shown, and agrees to, before anything runs. */
export interface Trace {
  readonly source: Source;
  readonly symbol: OutlineSymbol;
  /** The lines from which the reader came. */
  readonly asked: LineRange;
  readonly sites: TraceSites;
  readonly suite: TestSuite;
}

/** Records real calls of a function while the project's tests run, away from the working tree. It stores nothing. */
export class Traces {
  constructor(
    private readonly suites: TestSuites,
    private readonly files: { outlines: Outlines; encodings: Encodings },
  ) {}

  /** The function that holds the passage, if it is in a language that can be traced. */
  async functionIn({ source, range }: Passage): Promise<OutlineSymbol | undefined> {
    if (source.cells || !TRACEABLE.test(extensionOf(source.readAs))) return undefined;
    const outline = await this.files.outlines.of(source);
    const holding = outline.filter((symbol) => hasLine(symbol.range, range.end));
    const symbol = implementationFor(outline, range) ?? functionAt(holding, range.start);
    return symbol?.isStub ? undefined : symbol;
  }

  async isOffered(passage: Passage): Promise<boolean> {
    return !isInLibrary(passage.source.path) && (await this.functionIn(passage)) !== undefined;
  }

  /** Refuses lines that cannot be traced. */
  async sitesIn(passage: Passage): Promise<Pick<Trace, 'symbol' | 'sites'>> {
    const { source } = passage;
    refuseToRunNotebook(source.path);
    if (!TRACEABLE.test(extensionOf(source.readAs)))
      throw new Refusal(
        'Peruse traces Python, TypeScript and JavaScript, and {0} is none of these.',
        source.path,
      );
    const symbol = await this.functionIn(passage);
    if (!symbol)
      throw new Refusal('These lines are not in one function that has a body. Choose one to trace.');
    const sites = await this.files.outlines.analyze(source, 'traceSites', symbol);
    if (!sites)
      throw new Refusal(
        '{0} cannot be traced: it has no statements, or Peruse cannot parse it.',
        symbol.name,
      );
    return { symbol, sites };
  }

  /** Runs none of the project's code. `command` stands in for the one that the reader has stored. */
  async prepare(passage: Passage, command?: string): Promise<Trace> {
    const { source } = passage;
    const { symbol, sites } = await this.sitesIn(passage);
    const suite = await this.suites.find(source, command ?? (await this.suites.ownCommand(source.readAs)));
    return { source, symbol, asked: passage.range, sites, suite };
  }

  /**
   * Only for a trace to which the reader has just said yes. Cancelling rejects with the signal's reason. `again` is
   * the test whose call is to be recorded anew.
   */
  async run(
    trace: Trace,
    { signal, timeLimitSeconds, onProgress }: RunOptions,
    again?: string,
  ): Promise<TraceResult> {
    const { source, sites: traced, suite } = trace;
    onProgress?.({ stage: 'copying', done: 0 });
    const sites = await this.files.outlines.analyze(source, 'probes', []);
    const file = { text: source.text, encoding: this.files.encodings.encodingOf(source.path) };
    const copy = await suite.openCopy(signal);
    const run = (tests: readonly TestId[] | undefined, isTraced = true): Promise<TestRun> => {
      let done = 0;
      onProgress?.({ stage: 'recording', done });
      return copy.run({
        ...{ ...file, ...(isTraced && { sites, traced }), tests, signal },
        limits: { total: timeLimitSeconds * 1000 },
        onTest: (test) =>
          onProgress?.({
            stage: 'recording',
            done: (done += Number(test.status !== 'unfinished')),
            test: labelOf(test),
          }),
      });
    };
    try {
      const likely = await this.likelyTests(trace, again);
      const first = likely.length > 0 ? await run(likely) : undefined;
      const early = first ? callsIn(first) : [];
      const isEnough = first && (first.ending !== 'exited' || early.some(({ hasFailed }) => !hasFailed));
      const last = isEnough ? first : await run(undefined);
      const all = isEnough ? early : [...early, ...callsIn(last)];
      const same = all.filter(({ test }) => test === again);
      const calls = chooseCalls(same.length > 0 ? same : all, trace.asked);
      return calls.length > 0 ? { calls } : await withoutCalls(last, suite, (tests) => run(tests, false));
    } finally {
      await copy.dispose();
    }
  }

  /** Those that an experiment saw in the function, or else those near it. */
  private async likelyTests({ source, symbol, sites, suite }: Trace, again = ''): Promise<TestId[]> {
    if (suite.runner === 'own') return [];
    const [file = '', ...name] = again.split('::');
    if (name.length > 0) return [{ file, name: name.join('::') }];
    const run = await this.suites.lastSurvey(source.path, surveyVersion(source, suite));
    const targets = sites.probes.flatMap(({ lines }) => lines.slice(0, 1));
    const linesOf = new Map(run?.reach.map((reach) => [keyOf(reach), reach.lines]));
    const byPath = groupBy(run ? new Survey(run, { targets, isAtLoad: false }).testsToRun() : [], (test) =>
      targets.filter((line) => linesOf.get(keyOf(test))?.includes(line)).join(),
    );
    const surveyed = [...byPath.values()].flatMap((tests) => tests.slice(0, TESTS_PER_PATH));
    return surveyed.length > 0 ? surveyed : suite.testsNear(symbol.name);
  }
}

function callsIn(run: TestRun): TracedCall[] {
  const statusOf = statusesIn(run);
  return (run.calls ?? []).map(({ test, ...call }) => ({
    test: labelOf(test),
    ...(test.name !== '' && statusOf(test) === 'failed' && { hasFailed: true }),
    ...call,
  }));
}

/** Says why a run recorded nothing. `runPlain` runs tests on the file as it is. */
async function withoutCalls(
  run: TestRun,
  { runner }: TestSuite,
  runPlain: (tests: readonly TestId[] | undefined) => Promise<TestRun>,
): Promise<TraceResult> {
  const because = (cause: NoCallCause, test?: TestResult): TraceResult => ({
    calls: [],
    cause,
    failure: test && { test: labelOf(test), message: clipped(test.message?.trim() ?? '', LONGEST_MESSAGE) },
  });
  const running = run.tests.findLast(({ status }) => status === 'unfinished');
  if (run.ending !== 'exited') return because(run.ending === 'flooded' ? 'flooded' : 'tooSlow', running);
  const failures = failuresIn(run);
  if (failures.length > 0) {
    const statusOf = statusesIn(await runPlain(failures.some(({ file }) => !file) ? undefined : failures));
    const disturbed = failures.filter((test) => statusOf(test) === 'passed');
    // Among tests that call other functions of a file that loads, one that passes this time is only flaky.
    const isUnloadable = !run.isLoaded && disturbed.length > 0;
    if (isUnloadable || disturbed.length === failures.length) return because('failsWhenTraced', disturbed[0]);
  }
  if (run.calls) return because('neverEnded');
  if (run.isOtherCopyLoaded) return because('otherCopyLoaded');
  if (failures.length > 0) return because('failsAnyway', failures[0]);
  if (runner !== 'own' && !run.tests.some(({ status }) => status === 'passed')) return because('noTests');
  return because(run.isLoaded || runner === 'pytest' || runner === 'unittest' ? 'unreached' : 'neverLoaded');
}
