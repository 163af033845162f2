export { backwardLoop } from './backward-loop';
export { endlessLoop } from './endless-loop';
export { firstMatch } from './first-match';
export { recursion } from './recursion';
export { worklist } from './worklist';
