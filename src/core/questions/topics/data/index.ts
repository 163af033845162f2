export { addedAndRemoved } from './added-and-removed';
export { cache } from './cache';
export { computedKey } from './computed-key';
export { lastItem } from './last-item';
export { newQueue } from './new-queue';
export { newSet } from './new-set';
export { seenSet } from './seen-set';
export { weakContainer } from './weak-container';
