import { groupBy } from '../../src/core/group-by';
import type { Definition, IndexedFile } from '../../src/core/project/indexed-file';
import type { Link, ProjectGraph } from '../../src/core/project/project-graph';
import { hasLine } from '../../src/core/text/line-range';
import type { Answer, Place } from './answers';

/** One call, as the resolver and the index see it. */
export interface Comparison {
  readonly file: IndexedFile;
  readonly answer: Answer;
  readonly links: readonly Link[];
  /** Those of the links that the resolver confirms. */
  readonly confirmed: readonly Link[];
}

const hasOpinion = ({ answer }: Comparison): boolean => answer.targets.length > 0;
const isInProject = ({ answer }: Comparison): boolean => answer.targets.some(Boolean);
const isCertain = ({ links }: Comparison): boolean => links.some((link) => link.isCertain);
const isPossible = (each: Comparison): boolean => each.links.length > 0 && !isCertain(each);
const isFound = ({ confirmed }: Comparison): boolean => confirmed.length > 0;

/** The kinds of call that can be listed. */
export const KINDS: Readonly<Record<string, (each: Comparison) => boolean>> = {
  wrong: (each) => isCertain(each) && hasOpinion(each) && !isFound(each),
  unjudged: (each) => isCertain(each) && !hasOpinion(each),
  missed: (each) => isInProject(each) && !isFound(each),
  possible: (each) => isPossible(each) && isFound(each),
  misleading: (each) => isPossible(each) && hasOpinion(each) && !isFound(each),
};

export function compare(graph: ProjectGraph, file: IndexedFile, answers: readonly Answer[]): Comparison[] {
  const byEnd = groupBy(
    graph.linksIn(file).filter(({ isPassed }) => !isPassed),
    ({ name }) => name.to,
  );
  return answers.map((answer) => {
    const links = byEnd.get(file.offsetOf(answer.line) + answer.column) ?? [];
    const confirmed = links.filter(({ target }) => answer.targets.some((at) => at && isNamedAt(target, at)));
    return { file, answer, links, confirmed };
  });
}

export function summarize(all: readonly Comparison[]): string[] {
  const share = (part: number, whole: number): string =>
    `${((100 * part) / Math.max(1, whole)).toFixed(1)}% (${part} of ${whole})`;
  const certain = all.filter(isCertain);
  const judged = certain.filter(hasOpinion);
  const inProject = all.filter(isInProject);
  const possible = all.filter((each) => isPossible(each) && hasOpinion(each));
  const countLinks = (which: 'links' | 'confirmed'): number => possible.flatMap((each) => each[which]).length;
  return [
    `certain links confirmed  ${share(judged.filter(isFound).length, judged.length)}, and no opinion on ${certain.length - judged.length} more`,
    `calls found              ${share(inProject.filter(isFound).length, inProject.length)}`,
    `possible links confirmed ${share(countLinks('confirmed'), countLinks('links'))}`,
  ];
}

function isNamedAt({ file, range, signatureEnd, stubs = [] }: Definition, { path, line }: Place): boolean {
  const signatures = [{ start: range.start, end: signatureEnd }, ...stubs];
  return file.path === path && signatures.some((lines) => hasLine(lines, line));
}
