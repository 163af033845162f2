import type { Rule } from '../finding';
import { alternatives } from './alternative';
import { contrasts } from './contrast';
import { data } from './data';
import { delegations } from './delegation';
import { dispatches } from './dispatch';
import { guards } from './guard';
import { handlers } from './handler';
import { idioms } from './idiom';
import { imports } from './imports';
import { loops } from './loop';
import { operands } from './operand';
import { orderings } from './ordering';
import { predictions } from './predict';
import { states } from './state';
import { suspects } from './suspect';
import { thresholds } from './threshold';

export const RULES: readonly Rule[] = [
  suspects,
  contrasts,
  alternatives,
  orderings,
  loops,
  handlers,
  guards,
  operands,
  states,
  data,
  thresholds,
  dispatches,
  delegations,
  idioms,
  imports,
  predictions,
];
