import { hasLine } from '../text/line-range';
import type { FileLines, FoundStop, Stop } from './route';

export type Verdict = 'confirmed' | 'refuted' | undefined;

/** What a language server's definitions of the called name say. A method that the stop overrides leaves it open. */
export function verdictOn(
  { signatures, bases }: NonNullable<FoundStop['possibleCall']>,
  definitions: readonly { path: string; line: number }[] | undefined,
): Verdict {
  if (!definitions) return undefined;
  const among = (places: readonly FileLines[]): number =>
    definitions.filter(({ path, line }) =>
      places.some((each) => each.path === path && hasLine(each.range, line)),
    ).length;
  if (among([...signatures, ...bases]) === 0) return 'refuted';
  return among(signatures) === definitions.length ? 'confirmed' : undefined;
}

/**
 * Applies a verdict to each stop. A refuted stop that has a reason of its own starts a branch at the end. Any other is
 * dropped, and so is what only it led to.
 */
export function settleCalls(stops: readonly FoundStop[], verdicts: readonly Verdict[]): Stop[] {
  const main: Stop[] = [];
  const branches = [main];
  /** For each depth, where the children of the last stop at that depth go, and how far they move up. */
  const parents: ({ branch: Stop[]; shift: number } | undefined)[] = [];
  stops.forEach(({ possibleCall, ownReason, ...stop }, index) => {
    const verdict = possibleCall && verdicts[index];
    let parent = stop.depth - 1 in parents ? parents[stop.depth - 1] : { branch: main, shift: 0 };
    let reason = verdict === 'confirmed' ? { ...stop.reason, kind: 'called' as const } : stop.reason;
    if (!parent || verdict === 'refuted') {
      parent = ownReason && { branch: [], shift: stop.depth };
      if (parent) branches.push(parent.branch);
      reason = ownReason ?? reason;
    }
    parents[stop.depth] = parent;
    parent?.branch.push({ ...stop, reason, depth: stop.depth - parent.shift });
  });
  return branches.flat();
}
