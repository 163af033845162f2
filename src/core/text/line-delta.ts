import { diffArrays } from 'diff';

/** Replaces `remove` lines of a base text, after its first `after` lines, with `insert`. */
export interface Splice<Line = string> {
  readonly after: number;
  readonly remove: number;
  readonly insert: readonly Line[];
}

/** Splices in order, none overlapping, all counted in the base's lines. */
export type LineDelta = readonly Splice[];

/** The exact delta from `base` to `lines`, or undefined if it takes more than `maxLines` edited lines. */
export function deltaBetween(
  base: readonly string[],
  lines: readonly string[],
  maxLines: number,
): LineDelta | undefined {
  // Without a comparator, the library first indexes every line, which costs more than a small delta does.
  const changes = diffArrays([...base], [...lines], { maxEditLength: maxLines, comparator: Object.is });
  if (!changes) return undefined;
  const splices: { after: number; remove: number; insert: string[] }[] = [];
  let passed = 0;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      let splice = splices.at(-1);
      if (!splice || splice.after + splice.remove !== passed) {
        splice = { after: passed, remove: 0, insert: [] };
        splices.push(splice);
      }
      if (added) splice.insert.push(...value);
      else splice.remove += value.length;
    }
    if (!added) passed += value.length;
  }
  return splices;
}

/** It also splices any list that has an item for each line. */
export function applyDelta<Line>(base: readonly Line[], delta: readonly Splice<Line>[]): Line[] {
  const parts: (readonly Line[])[] = [];
  let passed = 0;
  for (const { after, remove, insert } of delta) {
    parts.push(base.slice(passed, after), insert);
    passed = after + remove;
  }
  return ([] as Line[]).concat(...parts, base.slice(passed));
}
