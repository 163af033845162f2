export { callerOfEmptyResult } from './caller-of-empty-result';
export { distantHandler } from './distant-handler';
export { expectedByTest } from './expected-by-test';
export { overriddenCall } from './overridden-call';
export { replacedMethod } from './replaced-method';
export { usedResult } from './used-result';
