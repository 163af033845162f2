import { IndexedFile, isTestCode, type Definition } from '../project/indexed-file';
import { NO_INDEX_FACTS } from '../project/index-facts';
import type { ProjectGraph } from '../project/project-graph';
import { overlaps } from '../text/line-range';
import type { Code } from './edges';
import { codeAt } from './place-route';
import type { FileLines, Stop } from './route';
import { placeOf, treeOf } from './stop-tree';
import { testsIn } from './tests-as-code';

/** A change, on the lines where it is today. */
export interface PlacedChange extends FileLines {
  readonly isFunction: boolean;
  readonly isNew: boolean;
  readonly size: number;
}

interface ChangedCode extends PlacedChange {
  readonly code: Code;
}

/**
 * Puts changes in reading order: the source's functions with callers first, its other lines, the other files, and the
 * tests. If they do not all fit, configuration and examples go first, then the later groups and the smaller changes.
 */
export function commitRoute(
  graph: ProjectGraph,
  changes: readonly PlacedChange[],
  limit: number,
): { stops: Stop[]; leftOut: number } {
  const byCode = new Map<Code, ChangedCode>();
  for (const each of changes.flatMap((change) => codeOf(graph, change))) {
    const size = each.size + (byCode.get(each.code)?.size ?? 0);
    byCode.set(each.code, { ...each, size, isNew: each.isNew && !byCode.has(each.code) });
  }
  const ranked = [...byCode.values()].sort(
    (a, b) => Number(isAside(a)) - Number(isAside(b)) || groupOf(a) - groupOf(b) || b.size - a.size,
  );
  const kept = new Set(ranked.slice(0, limit));
  const inFileOrder = [...byCode.values()].filter((each) => kept.has(each));
  const stops = [0, 1, 2, 3].flatMap((group) => {
    const codes = (group === 0 ? [...kept] : inFileOrder).flatMap((each) =>
      groupOf(each) === group ? each.code : [],
    );
    return treeOf(graph, codes, 'last').map(({ code, depth }): Stop => ({
      ...placeOf(code),
      depth,
      reason: { kind: byCode.get(code)?.isNew ? 'added' : 'changed' },
    }));
  });
  return { stops, leftOut: ranked.length - kept.size };
}

/** The files that define a function of that name, to which a changed one may have moved. */
export function filesDefining({ files }: ProjectGraph, name: string): string[] {
  return [...new Set(files.definitionsNamed(name).map(({ file }) => file.path))];
}

function isAside({ code: { file } }: ChangedCode): boolean {
  return file.role !== 'source' && file.role !== 'test';
}

function groupOf({ code, isFunction }: ChangedCode): number {
  const { role, language } = code.file;
  if (role === 'test' || ('kind' in code && isTestCode(code as Definition))) return 3;
  if (role !== 'source' || !language) return 2;
  return isFunction ? 0 : 1;
}

/** Lines that touch tests such as `it(…)` blocks stand for those tests. */
function codeOf(graph: ProjectGraph, change: PlacedChange): ChangedCode[] {
  const { path, range, isFunction, isNew } = change;
  const file = graph.files.get(path) ?? new IndexedFile(path, '', undefined, NO_INDEX_FACTS);
  const tests = testsIn(graph, file).filter((test) => overlaps(test.range, range));
  if (tests.length === 0) return [{ ...change, code: codeAt(graph, file, range, false) }];
  return tests.map((code) => ({
    ...change,
    code,
    isNew: isNew && !isFunction && range.start <= code.range.start && code.range.end <= range.end + 1,
  }));
}
