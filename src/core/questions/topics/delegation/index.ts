export { closure } from './closure';
export { wrapperAndImpl } from './wrapper-and-impl';
