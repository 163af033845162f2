import type { ProbeSites } from '../../core/experiments/probe-sites';

export type Insertion = readonly [offset: number, text: string];

/** A text into which probes or a recorder go. */
export interface Target extends ProbeSites {
  readonly text: string;
  readonly isProbed: boolean;
  /** A string literal with the path of a mark. It is left by making a folder or a file there. */
  readonly mark: (name: string | number) => string;
  /** The code of files in `hooks/`, in which `MARKS` is the folder of the marks. */
  readonly hook: (...names: string[]) => Promise<string>;
  /** An expression that runs JavaScript files in `hooks/`, and has the value of the last. */
  readonly evaluated: (...names: string[]) => Promise<string>;
}

/** A Python expression for what a hook's code, given as a literal, defines. Import hooks expect a `__name__`. */
export function definedInPython(code: string, name: string): string {
  return `(lambda names: exec(${code}, names) or names["${name}"])({"__name__": "peruse"})`;
}
