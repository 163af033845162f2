export { clamp } from './clamp';
export { comparedWithLimit } from './compared-with-limit';
export { equalSides } from './equal-sides';
export { plusOne } from './plus-one';
export { tunableConstant } from './tunable-constant';
