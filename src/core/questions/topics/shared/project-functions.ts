import type { Definition } from '../../../project/indexed-file';
import type { AnalyzedFile, ProjectView } from '../../code/analyzed-file';
import { docOf } from '../../code/comments';
import { bodyOf } from '../../code/control-flow';
import type { ParsedCode } from '../../code/parsed-code';
import { definitionAround, isProductCode, symbolFor } from '../../code/project-lookup';
import { spanning } from '../../code/spans';
import type { Construct, Span } from '../../code/syntax-facts';
import { each, type Find, type Finding } from '../topic';

/** A function of the file, as its syntax and as the index know it. */
export interface ProjectFunction {
  readonly project: ProjectView;
  readonly fn: Construct<'function'>;
  readonly definition: Definition;
  /** What a question on the whole function points at: all of it, or else its code after a docstring. */
  readonly site: Span;
}

/** A topic looks at no more functions of one selection, since each costs a search of the project. */
const MOST_FUNCTIONS = 12;

/** Looks at each function of the project's own code, once the project is indexed. */
export function eachProjectFunction(
  find: (file: AnalyzedFile, found: ProjectFunction) => Finding | Finding[] | undefined,
): Find {
  const inEach = each('function', (file, fn) => {
    const { project, code } = file;
    const definition = project && definitionAround(project, fn);
    const symbol = definition && symbolFor(file, definition);
    if (!project || !definition || !symbol || definition.isStub || !isProductCode(definition))
      return undefined;
    const site =
      docOf(file, symbol)?.form === 'docstring' && bodyOf(code, fn).length > 0
        ? spanning(bodyOf(code, fn))
        : fn;
    const findings = [find(file, { project, fn, definition, site }) ?? []].flat();
    return findings.map((finding) => ({ ...finding, isWhole: finding.site === site }));
  });
  return (file, span) =>
    file.code.touching(span, 'function').length <= MOST_FUNCTIONS ? inEach(file, span) : [];
}

/** Whether the function does something: it is more than a placeholder, a constant or a refusal. */
export function hasWork(project: ProjectView, definition: Definition): boolean {
  const { code } = project.analyzed(definition.file);
  const fn = code
    .allAround({ from: definition.to - 1, to: definition.to }, 'function')
    .findLast(({ from }) => from >= definition.from);
  const [only, second] = fn ? bodyOf(code, fn) : [];
  return (
    second !== undefined ||
    (only !== undefined && !code.opening(only, 'raise') && code.first(only, 'call') !== undefined)
  );
}

/** How many times the function chooses a way. */
export function decisionsIn(code: ParsedCode, { body }: Construct<'function'>): number {
  return (['if', 'loop', 'case', 'ternary', 'catch'] as const).reduce(
    (sum, role) => sum + code.within(body, role).length,
    0,
  );
}
