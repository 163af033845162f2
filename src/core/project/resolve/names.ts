import type { Span } from '../../questions/code/syntax-facts';
import type { FileSet } from '../file-set';
import type { IndexedFile } from '../indexed-file';
import { languageOf } from '../languages/languages';
import { meantBy, type Evaluator, type Use } from './evaluator';
import type { Members } from './members';
import { holderOf, scopesOf, type Declaration, type Scope } from './scopes';
import { distinct, EXTERNAL, UNKNOWN, type Values } from './value';

const SELF: ReadonlyMap<string, 'instance' | 'definition' | 'super'> = new Map([
  ['self', 'instance'],
  ['this', 'instance'],
  ['cls', 'definition'],
  ['Self', 'definition'],
  ['super', 'super'],
] as const);
/** `T`, `K2` and `TResult` are type parameters, and so could be anything. */
const TYPE_PARAMETER = /^(?:[A-Z]\d?|T[A-Z][a-z]\w*)$/;

/** Looks up bare names: in the scopes around them, then in their package and in what is imported whole. */
export class Names {
  constructor(
    private readonly files: FileSet,
    private readonly members: Members,
    private readonly evaluator: Evaluator,
  ) {}

  /** A name that the project does not declare belongs to the language. */
  lookUp(file: IndexedFile, at: Span, name: string, use: Use): Values {
    const language = languageOf(file);
    const innermost = scopesOf(file).around(at);
    let isDeferred = false;
    for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
      const hasMembers = scope.kind === 'type' || scope.kind === 'object';
      if (language.hasImplicitSelf && scope.owner?.kind === 'type') {
        const member = this.members.inherited(scope.owner, name, use);
        if (member) return member;
      } else if (!hasMembers || language.hasImplicitSelf || (scope === innermost && use === 'type')) {
        const visible = this.visible(scope, at, name, use, isDeferred);
        if (SELF.has(name) && visible.length > 0 && visible.every(isUntypedParameter)) break;
        if (visible.length > 0)
          return distinct(visible.flatMap((each) => this.evaluator.declared(each, use)));
      }
      isDeferred ||= scope.kind === 'function';
    }
    const self = this.selfIn(innermost, name);
    if (self) return self;
    const found = this.members.inModule(language.packageOf(this.files, file), name, use, file);
    const module = found ? undefined : language.moduleInScope?.(this.files, file, name);
    if (module) return [{ kind: 'module', module }];
    return found ?? (SELF.has(name) || TYPE_PARAMETER.test(name) ? UNKNOWN : EXTERNAL);
  }

  /** `isDeferred` is for code in a function of the scope, which runs when all of the scope's names are set. */
  private visible(
    scope: Scope,
    at: Span,
    name: string,
    use: Use,
    isDeferred: boolean,
  ): readonly Declaration[] {
    const language = languageOf(scope.file);
    const all = (scope.names.get(name) ?? []).filter((each) => {
      if (each.kind !== 'variable') return true;
      const { value = each.binding.items, tag } = each.binding;
      if (use === 'type' ? tag !== 'alias' && scope.parent : use === 'call' && language.hasOverloads)
        return false;
      // In `row = row.next()`, the second `row` is the earlier one.
      return !(value && value.from <= at.from && at.to <= value.to);
    });
    const earlier = isDeferred ? [] : all.filter((each) => each.at <= at.from);
    const last = earlier.at(-1);
    if (!language.assignmentDeclares && last?.kind === 'variable' && use !== 'type') return [last];
    const hoisted =
      language.assignmentDeclares || isDeferred || !scope.parent
        ? all
        : all.filter(({ kind }) => kind !== 'variable');
    return meantBy(language.assignmentDeclares && last ? earlier : hoisted, use);
  }

  private selfIn(scope: Scope, name: string): Values | undefined {
    const kind = SELF.get(name);
    const holder = kind && holderOf(scope);
    if (!holder) return undefined;
    if (!holder.owner) return kind === 'instance' ? [{ kind: 'object', scope: holder }] : UNKNOWN;
    return [{ kind, definition: this.members.extendedBy(holder.owner) }];
  }
}

function isUntypedParameter(declaration: Declaration): boolean {
  return (
    declaration.kind === 'variable' && declaration.binding.tag === 'parameter' && !declaration.binding.type
  );
}
