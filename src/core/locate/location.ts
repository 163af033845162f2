import type { LineRange } from '../text/line-range';

/** Where an anchor's lines are in another text. A change of formatting alone is `same`. */
export type Location =
  { readonly state: 'same' | 'changed'; readonly range: LineRange } | { readonly state: 'missing' };
