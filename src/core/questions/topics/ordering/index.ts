export { flush } from './flush';
export { statedOrder } from './stated-order';
export { twoAwaitedWrites } from './two-awaited-writes';
export { writeBesideAwait } from './write-beside-await';
export { writeBesideYield } from './write-beside-yield';
