export { statedCaution } from './stated-caution';
export { statedChoice } from './stated-choice';
export { statedReason } from './stated-reason';
