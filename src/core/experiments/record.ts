import * as z from 'zod';
import { anchor } from '../journal/fields';
import type { DiffLine } from '../text/display-diff';
import { sameRange } from '../text/line-range';
import { clipped } from '../text/lines';
import type { Source } from '../text/source';
import type { Change } from './change';
import { resultSchema, type ExperimentResult } from './result';

/** In characters. */
export const LONGEST_CHANGE = 20_000;
const LONGEST_TEST_NAME = 300;

/** A change that outlasts its text: `after` replaces the anchor's whole lines. */
export const anchoredChange = z.object({ anchor, after: z.string() });

/** Part of the stored format: see `journal/events.ts`. Events can go into git, so it holds nothing that a run printed. */
export const recordedExperiment = z.object({
  /** The change is the one that the question supposes, one that the reader made, their closed-book rewrite, that rewrite as they mended it with the code in view, or an agent's. */
  origin: z.enum(['question', 'own', 'rewrite', 'mended', 'agent']),
  anchor,
  after: z.string().check(z.maxLength(LONGEST_CHANGE)),
  outcome: z.enum(['broke', 'unnoticed', 'unreached', 'timeout']),
  /** No test noticed, and no test ran some of the changed lines. */
  missedLines: z.optional(z.boolean()),
  /** The test that failed most tellingly, or that did not end. */
  test: z.optional(z.string().check(z.maxLength(LONGEST_TEST_NAME))),
});

/** An experiment that found something: the part that an event holds, and the part that stays on this machine. */
export const finishedExperiment = z.object({
  recorded: recordedExperiment,
  result: z.optional(resultSchema),
});

export type AnchoredChange = z.infer<typeof anchoredChange>;
export type RecordedExperiment = z.infer<typeof recordedExperiment>;
export type FinishedExperiment = z.infer<typeof finishedExperiment>;
export type ChangeOrigin = RecordedExperiment['origin'];

/** An experiment, ready to be shown. */
export interface ShownExperiment {
  readonly recorded: RecordedExperiment;
  /** Absent if it was run on another machine. */
  readonly result?: ExperimentResult;
  /** Empty if the text that it ran on is missing. */
  readonly diff: readonly DiffLine[];
  /** The result's `linesNotRun` in today's text, without those that have changed or gone. */
  readonly linesNotRun: number[];
  /** The function that it changed has itself changed since. */
  readonly isOld: boolean;
}

/** A rewrite is meant to change nothing, so for it passing is the good news. */
export function isRewritten(origin: ChangeOrigin | undefined): boolean {
  return origin === 'rewrite' || origin === 'mended';
}

/** Under a question, the outcome of such a change would be taken for the answer to it. */
export function isNotAsked(origin: ChangeOrigin): boolean {
  return origin === 'own' || origin === 'agent';
}

/** The runs on one answer, with one more. A change that is run again keeps only its latest outcome. */
export function withRun(
  { experiment, others = [] }: { experiment?: FinishedExperiment; others?: readonly FinishedExperiment[] },
  run: FinishedExperiment,
): { experiment: FinishedExperiment; others: FinishedExperiment[] } {
  const isSame = ({ recorded: { origin, after, anchor } }: FinishedExperiment): boolean =>
    origin === run.recorded.origin &&
    (origin === 'question' ||
      (after === run.recorded.after && sameRange(anchor.range, run.recorded.anchor.range)));
  const before = experiment ? [...others, experiment] : others;
  return { experiment: run, others: before.filter((each) => !isSame(each)) };
}

/** Of runs in their order, the one that a review is checked against: the question's own, or else the last. */
export function decisiveAmong<T>(
  runs: readonly T[],
  originOf: (run: T) => ChangeOrigin | undefined,
): T | undefined {
  return runs.findLast((run) => originOf(run) === 'question') ?? runs.at(-1);
}

/** Undefined for an invalid result, which is no finding. */
export function finished(
  origin: ChangeOrigin,
  { path, hash }: Source,
  { start, end, after }: Change,
  result: ExperimentResult,
): FinishedExperiment | undefined {
  const { outcome, failures } = result;
  if (outcome === 'invalid') return undefined;
  const test = clipped(failures[0]?.test ?? '', LONGEST_TEST_NAME) || undefined;
  const anchor = { path, snapshot: hash, range: { start, end } };
  const missedLines = (outcome === 'unnoticed' && result.linesNotRun.length > 0) || undefined;
  return { recorded: { origin, anchor, after, outcome, missedLines, test }, result };
}
