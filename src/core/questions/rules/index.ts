import type { Rule } from '../finding';
import { alternatives } from './alternative';
import { arms } from './arms';
import { cleanups } from './cleanup';
import { contrasts } from './contrast';
import { data } from './data';
import { delegations } from './delegation';
import { dispatches } from './dispatch';
import { guards } from './guard';
import { handlers } from './handler';
import { idioms } from './idiom';
import { imports } from './imports';
import { inlineChecks } from './inline-check';
import { loops } from './loop';
import { operands } from './operand';
import { orderings } from './ordering';
import { predictions } from './predict';
import { recursions } from './recursion';
import { states } from './state';
import { suspects } from './suspect';
import { terminations } from './termination';
import { thresholds } from './threshold';

export const RULES: readonly Rule[] = [
  suspects,
  contrasts,
  arms,
  alternatives,
  orderings,
  terminations,
  loops,
  recursions,
  handlers,
  cleanups,
  guards,
  inlineChecks,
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
