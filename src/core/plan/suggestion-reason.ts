/** Why a segment is offered. */
export type Reason =
  | { readonly kind: 'planned' | 'halfRead' | 'changed' | 'next' | 'skipped' | 'unstarted' }
  | { readonly kind: 'callee'; readonly caller: string }
  /** A doubt's text may be empty. */
  | { readonly kind: 'doubt'; readonly text: string };
