export { forgottenState } from './forgotten-state';
export { todoComment } from './todo-comment';
export { unusedDocumentedName } from './unused-documented-name';
