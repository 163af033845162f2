import * as z from 'zod';
import { anchor } from '../journal/fields';

export const OUTCOMES = ['broke', 'unnoticed', 'unreached', 'timeout', 'invalid'] as const;

export type Outcome = (typeof OUTCOMES)[number];

const count = z.int().nonnegative();

const failureSchema = z.object({
  /** As its runner names it. Empty where the run failed as a whole. */
  test: z.string(),
  /** What the runner said, cut short. It can hold secrets. */
  message: z.string(),
  path: z.string().optional(),
  line: z.int().positive().optional(),
  /** That line as it was when it failed. */
  anchor: anchor.optional(),
  /** The test's own lines up to `line`, which show its input. */
  code: z.string().optional(),
});

/** All that an experiment found. It is plain data, and is kept only on this machine. */
export const resultSchema = z.object({
  outcome: z.enum(OUTCOMES),
  /** Why the outcome is `invalid`. */
  cause: z
    .enum([
      'doesNotBuild',
      'neverLoaded',
      'otherCopyLoaded',
      'failsAnyway',
      'noTests',
      'flaky',
      'tooSlow',
      'flooded',
    ])
    .optional(),
  /** How many passing tests were seen to run the changed lines. Null where the runner cannot say. */
  reached: count.nullable(),
  /** How many tests ran with the change. Null where the command does not say. */
  ran: count.nullable(),
  /** How many of them fail only with the change. */
  failed: count,
  /** Up to 200 of those, the confirmed and most telling first, and after a few by name only. For `timeout` and `invalid`, the test or the output that shows why. */
  failures: z.array(failureSchema),
  /** How many tests could not notice the change, because they are skipped, flaky or fail without it. */
  setAside: count,
  /** The changed lines that no test runs, where some others are run. */
  linesNotRun: z.array(z.int()),
  /** The folders whose suites ran, unless the root is one. */
  folders: z.array(z.string()).optional(),
  /** The reader's own command ran, which need not be the whole suite. */
  isOwnCommand: z.boolean().optional(),
  /** It is not known whether the tests ran the changed lines. */
  isReachUnknown: z.boolean().optional(),
});

export type ExperimentResult = z.infer<typeof resultSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type InvalidCause = NonNullable<ExperimentResult['cause']>;

export interface ExperimentProgress {
  readonly stage: 'copying' | 'withoutChange' | 'withChange' | 'confirming' | 'recording';
  /** How many tests have ended in the run that is under way. */
  readonly done: number;
  /** The test that is running, or that ended last. */
  readonly test?: string;
  /** The first test that failed with the change. It is no finding until it is confirmed. */
  readonly suspect?: string;
}
