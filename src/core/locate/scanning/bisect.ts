/** How many of `length` places pass a test that holds for the first ones only. */
export function countWhile(length: number, holds: (at: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
