export { listOfCases } from './list-of-cases';
export { unionParameter } from './union-parameter';
