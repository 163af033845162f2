import type { Outline } from '../../outline/outline';
import { ParsedCode } from './parsed-code';
import type { SyntaxFacts } from './syntax-facts';

/** A file ready for questions. Its indexes are built on first use, so it is worth keeping. */
export interface AnalyzedFile {
  readonly path: string;
  readonly lines: readonly string[];
  readonly outline: Outline;
  readonly code: ParsedCode;
}

/** `facts` must come from the same text as `lines`. `fallbackOutline` serves where they hold no outline. */
export function analyze(
  path: string,
  lines: readonly string[],
  facts: SyntaxFacts,
  fallbackOutline: Outline = [],
): AnalyzedFile {
  const outline = facts.outline.length > 0 ? facts.outline : fallbackOutline;
  return { path, lines, outline, code: new ParsedCode(lines, facts) };
}

/** Makes a memory for answers that many places in a file ask for, so that each is worked out once. */
export function memoPerFile<T>(): (file: AnalyzedFile, key: unknown, work: () => T) => T {
  const memoOf = perFile(() => new Map<unknown, T>());
  return (file, key, work) => {
    const memo = memoOf(file);
    if (!memo.has(key)) memo.set(key, work());
    return memo.get(key) as T;
  };
}

/** Makes an index that is built once per file, when it is first needed. */
export function perFile<T>(build: (file: AnalyzedFile) => T): (file: AnalyzedFile) => T {
  const built = new WeakMap<AnalyzedFile, T>();
  return (file) => {
    if (!built.has(file)) built.set(file, build(file));
    return built.get(file) as T;
  };
}
