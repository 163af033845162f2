export { attemptLimit } from './attempt-limit';
export { deepCopy } from './deep-copy';
export { defensiveCopy } from './defensive-copy';
export { fallback } from './fallback';
export { loopOverCopy } from './loop-over-copy';
export { retryAfterError } from './retry-after-error';
