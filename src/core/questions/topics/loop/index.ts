export { backwardLoop } from './backward-loop';
export { endlessLoop } from './endless-loop';
export { firstMatch } from './first-match';
