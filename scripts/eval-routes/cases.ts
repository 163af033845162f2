import { uniqueBy } from '../../src/core/group-by';
import { isTestCode, type Definition, type IndexedFile } from '../../src/core/project/indexed-file';
import type { ProjectGraph } from '../../src/core/project/project-graph';
import { changesBetween, type OutlinedLines } from '../../src/core/routes/changed-code';
import { FunctionGraph, functionsIn } from '../../src/core/routes/function-graph';
import { splitLines } from '../../src/core/text/lines';
import { grammarFor } from '../../src/system/syntax/grammars';
import type { Repository } from './repository';

/** A task, and the functions that it needs. */
export interface Case {
  readonly task: string;
  readonly needed: readonly Definition[];
  readonly project: ProjectGraph;
}

const FIX = /\bfix/i;
/** Such a subject describes no behaviour. */
const CHORE =
  /\b(typos?|spelling|docs?|docstrings?|comments?|tests?|lint\w*|ci|typing|mypy|pyright|style|revert)\b/i;
/** A commit that changes more functions is a sweep, which no one task describes. */
const MOST_FUNCTIONS = 5;

/** The tasks of `projects.json`, which names the needed functions. */
export function writtenTasks(
  project: ProjectGraph,
  tasks: Partial<Record<string, readonly string[]>>,
): Case[] {
  const functions = [...FunctionGraph.of(project).functions];
  return Object.entries(tasks).map(([task, names = []]) => ({
    task,
    project,
    needed: names.map((name) => {
      const [path, symbol = path] = name.split(' ');
      const [only, other] = functions.filter(
        (fn) => fn.qualifiedName === symbol && (path === symbol || fn.file.path === path),
      );
      if (!only || other)
        throw new Error(`${name} is not the name of exactly one function. Put a path before it.`);
      return only;
    }),
  }));
}

/** The latest fixes: the subject is the task, the parent is the project, and the changed functions are needed. */
export async function* fixCommits(repository: Repository, head: string, count: number): AsyncGenerator<Case> {
  const log = repository.git('log', '--no-merges', '--min-parents=1', '--format=%H %s', head);
  for (const [, commit = '', task = ''] of log.matchAll(/^(\w+) (.*)$/gm)) {
    if (count === 0) return;
    if (!FIX.test(task) || CHORE.test(task)) continue;
    const paths = repository
      .git('diff-tree', '-r', '-z', '--name-only', '--diff-filter=M', `${commit}^`, commit)
      .split('\0');
    if (!paths.some((path) => grammarFor(path))) continue;
    const project = await repository.projectAt(`${commit}^`);
    const fixed = await repository.projectAt(commit);
    const needed = paths.flatMap((path) => {
      const [before, after] = [project.files.get(path), fixed.files.get(path)];
      if (before?.role !== 'source' || !after) return [];
      const { changes, removed } = changesBetween(outlined(before), outlined(after));
      const names = [
        ...changes.map(({ symbol }) => symbol),
        ...removed.map(({ qualifiedName }) => qualifiedName),
      ];
      const changed = functionsIn(before).filter((fn) => names.includes(fn.qualifiedName) && !isTestCode(fn));
      return uniqueBy(changed, ({ qualifiedName }) => qualifiedName);
    });
    if (needed.length === 0 || needed.length > MOST_FUNCTIONS) continue;
    count--;
    yield { task, needed, project };
  }
}

function outlined({ text, facts }: IndexedFile): OutlinedLines {
  return { lines: splitLines(text), outline: facts.outline };
}
