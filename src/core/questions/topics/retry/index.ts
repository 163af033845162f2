export { attemptLimit } from './attempt-limit';
export { deepCopy } from './deep-copy';
export { defensiveCopy } from './defensive-copy';
export { retryAfterError } from './retry-after-error';
