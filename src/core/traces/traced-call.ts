import * as z from 'zod';
import { callPartsSchema } from './value-parts';

const texts = z.record(z.string(), z.string());

/** One real call of a function. Its values are text that was cut short. They can hold secrets, and stay on this machine. */
export const tracedCallSchema = z.object({
  /** As its runner names it. Empty where the runner does not say. */
  test: z.string(),
  /** That test failed in the run. */
  hasFailed: z.boolean().optional(),
  /** As they were when the call began, with `self` or `this`. */
  arguments: texts,
  /** The variables of enclosing functions. */
  captured: texts.optional(),
  /** The lines on which any code ran, in ascending order. */
  lines: z.array(z.int().positive()),
  /** How often each of those did. */
  counts: z.array(z.int().positive()),
  /** The first few values of a generator. The last is `…` if there were more. */
  yielded: z.array(z.string()).optional(),
  /** A call that has neither was left waiting, as a generator can be. */
  returned: z.string().optional(),
  raised: z.string().optional(),
  /** The arguments and captured variables that read differently after the call, as they were then. */
  changed: texts.optional(),
  /** The function's other variables as the call ended. Only Python can tell. */
  locals: texts.optional(),
  /** What those texts leave out. Only the first few calls of a test have it. */
  parts: callPartsSchema.optional(),
});

export type TracedCall = z.infer<typeof tracedCallSchema>;

export type NoCallCause =
  | 'unreached'
  | 'neverEnded'
  | 'neverLoaded'
  | 'otherCopyLoaded'
  | 'failsAnyway'
  | 'failsWhenTraced'
  | 'noTests'
  | 'tooSlow'
  | 'flooded';

export interface TraceResult {
  /** Each takes another path. The one to ask about first comes first. */
  readonly calls: readonly TracedCall[];
  /** Why there is none. */
  readonly cause?: NoCallCause;
  /** The test, or the output, that shows the cause. */
  readonly failure?: { readonly test: string; readonly message: string };
}

export function outcomeOf({ returned, raised }: TracedCall): 'returned' | 'raised' | 'unfinished' {
  return raised !== undefined ? 'raised' : returned !== undefined ? 'returned' : 'unfinished';
}
