import type { StopReasonKind } from '../routes/route';

/** Why lines are on a route, or are suggested. A doubt's `about` is its text, which may be empty. */
export interface Reason {
  readonly kind:
    | StopReasonKind
    | 'noLongerCalled'
    | 'halfRead'
    | 'changedSinceRead'
    | 'newSinceRead'
    | 'doubt'
    | 'next'
    | 'skipped'
    | 'unstarted';
  readonly about?: string;
}
