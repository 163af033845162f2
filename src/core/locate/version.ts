import type { Outline } from '../outline/outline';
import { dialectOf } from './scanning/dialect';
import { Scan } from './scanning/scan';

/** One text of a file, ready to be compared. It remembers what comparisons work out, so reuse it. */
export interface Version {
  readonly path: string;
  readonly lines: readonly string[];
  readonly outline: Outline;
  readonly scan: Scan;
}

/** `outline` is empty for a language without a grammar. */
export function versionOf(path: string, lines: readonly string[], outline: Outline): Version {
  return { path, lines, outline, scan: new Scan(lines, dialectOf(path)) };
}
