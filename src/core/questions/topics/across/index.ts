export { callerOfEmptyResult } from './caller-of-empty-result';
export { distantHandler } from './distant-handler';
export { expectedByTest } from './expected-by-test';
export { fieldReadElsewhere } from './field-read-elsewhere';
export { fieldSetElsewhere } from './field-set-elsewhere';
export { overriddenCall } from './overridden-call';
export { replacedMethod } from './replaced-method';
export { usedResult } from './used-result';
