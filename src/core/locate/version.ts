import type { Outline } from '../outline/outline';

/** One text of a file, ready to be compared. */
export interface Version {
  readonly path: string;
  readonly lines: readonly string[];
  readonly outline: Outline;
}

/** `outline` is empty for a language without a grammar. */
export function versionOf(path: string, lines: readonly string[], outline: Outline): Version {
  return { path, lines, outline };
}
