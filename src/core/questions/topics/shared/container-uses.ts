import { uniqueBy } from '../../../group-by';
import { hasLine } from '../../../text/line-range';
import type { Edits } from '../../changes/edits';
import { memoPerFile, type AnalyzedFile } from '../../code/analyzed-file';
import { containerAt, operationsIn, type Container, type Operation } from '../../code/container-operations';
import { isPath, literalKind } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { writesReaching } from '../../code/reaching-writes';
import { encloses, sameSpan } from '../../code/spans';
import { holderName } from '../../code/symbol-lookup';
import type { Span } from '../../code/syntax-facts';
import type { Label } from '../../evidence/labels';
import { quoteEach, type Quotation } from '../../evidence/quotations';
import { each, extend, type Find, type Finding } from '../topic';
import { isCryptic } from './early-exits';

/** What one function does to one container: its first operation of each verb. */
export interface ContainerUse extends Partial<Record<Operation['verb'], Operation>> {
  readonly name: string;
  readonly container: Container;
  readonly scope: Span;
  /** What is added, or under which key, unless that is a literal. */
  readonly key?: string;
  /** The function looks the key up before it adds it. */
  readonly isLookedUpFirst: boolean;
}

/** Looks at each container that a function changes. The finding has the slots `{name}` and `{key}`. */
export function eachContainerUse(
  refine: (file: AnalyzedFile, use: ContainerUse) => (Partial<Finding> & Pick<Finding, 'site'>) | undefined,
): Find {
  return (file, span) =>
    uses(file, `${span.from} ${span.to}`, () => containerUsesIn(file, span)).flatMap((use) => {
      const own = refine(file, use);
      if (!own) return [];
      const { name, key, container } = use;
      const identity = [name, container.isLocal ? holderName(file, own.site) : ''];
      const evidence = (): Quotation[] => quoteOperations(file, container, own.site);
      return extend({ site: own.site, identity, slots: { name, key }, evidence }, own);
    });
}

/** Looks at each container of this sort that is made and given a name. The finding has the slot `{name}`. */
export function eachNewContainer(
  sort: string,
  isAsked: (name: string, container: Container, made: string) => boolean = () => true,
  change?: (code: ParsedCode, made: Span) => Edits | undefined,
): Find {
  return each('container', (file, made) => {
    const { code } = file;
    const site = made.tag === sort ? code.around(made, 'assign') : undefined;
    if (!site?.value || !sameSpan(site.value, made)) return undefined;
    const name = code.inline(site.target);
    if (!isPath(name) || isCryptic(code, site.target)) return undefined;
    const container = containerAt(file, name, site);
    if (!isAsked(name, container, code.source(made))) return undefined;
    return {
      site,
      identity: [name],
      slots: { name },
      change: change && (() => change(code, made)),
      evidence: () => quoteOperations(file, container, site),
    };
  });
}

/** One operation of each verb on other lines than the site's, and then the container's other uses. */
export function quoteOperations(
  file: AnalyzedFile,
  { operations, declaration, uses }: Container,
  site: Span,
): Quotation[] {
  const isElsewhere = ({ from }: Span): boolean => !hasLine(file.code.rangeOf(site), file.code.lineOf(from));
  const quote = (label: Label, verb: Operation['verb']): Quotation[] =>
    quoteEach(
      file,
      label,
      operations.filter((operation) => operation.verb === verb && isElsewhere(operation)),
      1,
    );
  const reads = uses.filter(
    (use) =>
      isElsewhere(use) &&
      use.from !== declaration?.target.from &&
      !operations.some((operation) => encloses(operation, use)),
  );
  const creations = (uses[0] ? writesReaching(file, file.code.source(uses[0]), site) : []).filter(
    ({ value }) => value && file.code.exactly(value, 'container'),
  );
  return [
    ...quote('added', 'add'),
    ...quote('removed', 'remove'),
    ...quote('used', 'find'),
    ...quoteEach(file, 'used', reads),
    ...quoteEach(file, 'set', creations, 1),
  ];
}

const uses = memoPerFile<readonly ContainerUse[]>();

function containerUsesIn(file: AnalyzedFile, span: Span): ContainerUse[] {
  const { code } = file;
  const changes = operationsIn(file, span).filter(({ verb }) => verb !== 'find');
  return uniqueBy(changes, (change) => `${change.path} ${scopeOf(code, change)?.from}`).flatMap((change) => {
    const scope = scopeOf(code, change);
    if (!scope) return [];
    const container = containerAt(file, change.path, change);
    const [add, remove, find] = ['add', 'remove', 'find'].map((verb) =>
      container.operations.find((operation) => operation.verb === verb && encloses(scope, operation)),
    );
    const key = add?.key && !literalKind(code, add.key) ? code.inline(add.key) : undefined;
    const isLookedUpFirst =
      add !== undefined && find?.key !== undefined && find.from < add.from && code.inline(find.key) === key;
    return { name: change.path, container, scope, add, remove, find, key, isLookedUpFirst };
  });
}
