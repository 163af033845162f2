import type { Rule } from '../finding';
import { alternatives } from './alternative';
import { arms } from './arms';
import { bounds } from './bounds';
import { branches } from './branch';
import { cleanups } from './cleanup';
import { closures } from './closure';
import { contrasts } from './contrast';
import { data } from './data';
import { delegations } from './delegation';
import { dispatches } from './dispatch';
import { edges } from './edge';
import { effects } from './effects';
import { fields } from './field';
import { guards } from './guard';
import { handlers } from './handler';
import { idioms } from './idiom';
import { imports } from './imports';
import { inlineChecks } from './inline-check';
import { loops } from './loop';
import { mends } from './mend';
import { operands } from './operand';
import { orderings } from './ordering';
import { precautions } from './precaution';
import { precedences } from './precedence';
import { predictions } from './predict';
import { preparations } from './preparation';
import { recursions } from './recursion';
import { refusals } from './refusal';
import { attempts } from './retry';
import { signals } from './signal';
import { states } from './state';
import { suspects } from './suspect';
import { terminations } from './termination';
import { texts } from './text';
import { thresholds } from './threshold';
import { values } from './value';

export const RULES: readonly Rule[] = [
  suspects,
  contrasts,
  arms,
  alternatives,
  orderings,
  effects,
  signals,
  terminations,
  attempts,
  loops,
  recursions,
  handlers,
  cleanups,
  guards,
  refusals,
  branches,
  mends,
  preparations,
  inlineChecks,
  operands,
  states,
  fields,
  data,
  values,
  texts,
  thresholds,
  bounds,
  edges,
  dispatches,
  precedences,
  delegations,
  closures,
  idioms,
  precautions,
  imports,
  predictions,
];
