/** The result, or undefined if working it out throws. It is for a failure whose cause makes no difference. */
export function orUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
