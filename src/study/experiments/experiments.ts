import { applyChange, diffOf, linesTouchedBy, type Change } from '../../core/experiments/change';
import type { ExperimentResult, Failure } from '../../core/experiments/result';
import { Survey } from '../../core/experiments/survey';
import {
  failuresIn,
  labelOf,
  type TestId,
  type TestResult,
  type TestRun,
} from '../../core/experiments/test-run';
import { refuseToRunNotebook } from '../../core/notebooks/notebook';
import { bracketBalance } from '../../core/locate/scanning/blocks';
import { functionAt } from '../../core/outline/outline';
import { ifRefused, Refusal } from '../../core/refusal';
import type { DiffLine } from '../../core/text/display-diff';
import { clipped, endsInString, excerpt, isBlank, linesIn, splitLines } from '../../core/text/lines';
import type { Source } from '../../core/text/source';
import { anchorOf } from '../cards/prompt';
import type { Encodings } from '../files/encodings';
import type { Outlines } from '../files/outlines';
import type { Sources } from '../files/sources';
import type { Syntax } from '../ports/syntax';
import type { TestSuite, TestSuites } from '../ports/test-suites';
import { MOST_FAILURES } from './confirm-failures';
import { findOutcome } from './find-outcome';
import { TestRuns, type RunOptions, type Variant } from './test-runs';

export const DEFAULT_TIME_LIMIT_SECONDS = 600;
const MOST_NAMED = 200;
const LONGEST_MESSAGE = 1200;
const TEST_LINES_SHOWN = 12;
/** The line that opens a test which is no named function, with its title if that is plain text. */
const TEST_TITLE = /^\s*(?:it|test|t\.Run)\b.*?\((?:(['"])([^%\\$]*?)\1)?/;

/** What the reader is shown, and agrees to, before anything runs. */
export interface Experiment {
  readonly source: Source;
  readonly change: Change;
  readonly diff: readonly DiffLine[];
  readonly suite: TestSuite;
}

/** Runs a project's tests on a change, away from the working tree. It records nothing in the journal. */
export class Experiments {
  constructor(
    readonly suites: TestSuites,
    private readonly files: { sources: Sources; outlines: Outlines; encodings: Encodings },
    private readonly syntax: Syntax,
  ) {}

  /** Runs none of the project's code. `command` stands in for the one that the reader has stored. */
  async prepare(source: Source, change: Change, command?: string): Promise<Experiment> {
    refuseToRunNotebook(source.path);
    if (change.end > source.lines.length || linesTouchedBy(source.lines, change).length === 0)
      throw new Refusal('This changes nothing in {0}.', source.path);
    const suite = await this.suites.find(source, command ?? (await this.suites.ownCommand(source.readAs)));
    return { source, change, diff: diffOf(source.lines, change), suite };
  }

  /** Only for an experiment to which the reader has just said yes. Cancelling rejects with the signal's reason. */
  async run({ source, change, suite }: Experiment, options: RunOptions): Promise<ExperimentResult> {
    const { path } = source;
    options.onProgress?.({ stage: 'copying', done: 0 });
    const original = await this.variant(source, source.text, linesTouchedBy(source.lines, change));
    const changed = await this.variant(source, applyChange(source.lines, change), [change.start]);
    const copy = await suite.openCopy(options.signal);
    try {
      const runs = new TestRuns(copy, { original, changed }, options);
      const version = surveyVersion(source, suite);
      const surveyOf = (run: TestRun): Survey =>
        new Survey(run, original.sites ?? { targets: [], isAtLoad: false });
      const survey = async (tests?: readonly TestId[]): Promise<Survey> => {
        const run = await runs.survey(tests);
        if (run.isLoaded && suite.runner !== 'own') await this.suites.keepSurvey(path, version, run);
        if (tests || run.isLoaded || !runs.mayProbe || failuresIn(run).length === 0) return surveyOf(run);
        // The probes may be what keeps the file from building.
        runs.mayProbe = false;
        const plain = await runs.survey(undefined);
        runs.mayProbe = failuresIn(plain).length > 0 && plain.tests.length === run.tests.length;
        return surveyOf(plain);
      };
      const { failures, ...verdict } = await findOutcome({
        runs,
        runner: suite.runner,
        wholeSurvey: survey,
        quickSurvey: async () => {
          const last = await this.suites.lastSurvey(path, version);
          if (last) return surveyOf(runs.learnFrom(last));
          const near = await suite.testsNear(
            functionAt(await this.files.outlines.of(source), change.start)?.name,
          );
          return near.length > 0 ? survey(near) : undefined;
        },
      });
      const folders = [...new Set(suite.commands.map(({ folder }) => folder))];
      return {
        ...verdict,
        ...(suite.runner === 'own' && { isOwnCommand: true }),
        folders: folders.some((folder) => /^[./]+$/.test(folder)) ? undefined : folders,
        failures: [
          ...(await Promise.all(failures.slice(0, MOST_FAILURES).map((test) => this.failure(test)))),
          ...failures.slice(MOST_FAILURES, MOST_NAMED).map((test) => ({ test: labelOf(test), message: '' })),
        ],
      };
    } finally {
      await copy.dispose();
    }
  }

  private async variant({ path, readAs }: Source, text: string, lines: readonly number[]): Promise<Variant> {
    const asked = lines.map((line) => Math.min(line, splitLines(text).length));
    const sites = this.syntax.hasGrammar(readAs)
      ? await this.syntax.analyze({ path, readAs, text }, 'probes', asked)
      : undefined;
    return { text, sites, encoding: this.files.encodings.encodingOf(path) };
  }

  private async failure(test: TestResult): Promise<Failure> {
    const { path = test.file, line } = test.at ?? {};
    const failure = { test: labelOf(test), message: clipped(test.message?.trim() ?? '', LONGEST_MESSAGE) };
    const source =
      path && !path.startsWith('..') ? await this.files.sources.get(path).catch(ifRefused) : undefined;
    if (!source) return failure;
    if (!line) {
      // A test that hangs has failed at no line, so its own first one is given.
      const name = test.name.replace(/\[.*/s, '').split('::').join('.');
      const start = (await this.files.outlines.of(source)).find(({ qualifiedName }) => qualifiedName === name)
        ?.range.start;
      const place = start && { line: start, anchor: anchorOf({ source, range: { start, end: start } }) };
      return { ...failure, path, ...place };
    }
    const opening = functionAt(await this.files.outlines.of(source), line)?.range.start;
    const title = source.lines.findLastIndex((text, at) => at < line && TEST_TITLE.test(text)) + 1;
    // Code that the test calls can stand below another test, which is then no part of the quotation.
    const [, , words = ''] = TEST_TITLE.exec(source.lines[title - 1] ?? '') ?? [];
    const isOwn = test.name.replaceAll('_', ' ').endsWith(words.replaceAll('_', ' '));
    const paragraph = source.lines.findLastIndex((text, at) => at < line && isBlank(text)) + 2;
    // A runner names the first line of a statement, which may say no more than `assert (`.
    const last = Math.min(source.lines.length, line + TEST_LINES_SHOWN / 2);
    let end = line;
    while (end < last && bracketBalance(linesIn(source.lines, { start: line, end }).join('\n')) > 0) end++;
    // Or no more than `with raises(KeyError):`, of which it is the body that did not.
    const indentAt = (at: number): number => source.lines[at - 1]?.search(/\S/) ?? 0;
    if (source.lines[end - 1]?.trimEnd().endsWith(':'))
      while (end < last && indentAt(end + 1) > indentAt(line)) end++;
    let start = Math.min(
      line,
      Math.max(end - TEST_LINES_SHOWN + 1, opening ?? 1, title, isOwn ? 1 : paragraph),
    );
    while (
      opening &&
      start < line &&
      endsInString(linesIn(source.lines, { start: opening, end: start - 1 }).join('\n'))
    )
      start++;
    return {
      ...failure,
      path,
      line,
      anchor: anchorOf({ source, range: { start: line, end: line } }),
      code: excerpt(linesIn(source.lines, { start, end }), TEST_LINES_SHOWN),
    };
  }
}

/** A survey is of one text, under one command. */
export function surveyVersion({ hash }: Source, { commands }: TestSuite): string {
  return JSON.stringify([hash, commands]);
}
