import { encloses, firstIndex } from '../../questions/code/spans';
import type { Span } from '../../questions/code/syntax-facts';
import type { FileSet } from '../file-set';
import type { Definition } from '../indexed-file';
import type { SelfKind } from '../languages/language';
import { languageOf } from '../languages/languages';
import {
  hasDeclaredType,
  isTagged,
  meantBy,
  MOST_DECLARATIONS,
  type Declaration,
  type Use,
} from './declarations';
import type { Evaluator } from './evaluator';
import { namespaceNamed } from './linkage';
import type { Members } from './members';
import type { Modules } from './modules';
import { isTypeParameter } from './read-type';
import { holderOf, type Scope } from './scopes';
import { EXTERNAL, UNKNOWN, type Values } from './value';

/** One use of a bare name. */
interface Mention {
  readonly at: Span;
  readonly name: string;
  readonly use: Use;
}

/** Looks up bare names: in the scopes around them, then in their package and in what is imported whole. */
export class Names {
  constructor(
    private readonly files: FileSet,
    private readonly members: Members,
    private readonly modules: Modules,
    private readonly evaluator: Evaluator,
  ) {}

  /** A name that the project does not declare belongs to the language. */
  lookUp(start: Scope, mention: Mention): Values {
    const { file } = start;
    const { at, name, use } = mention;
    const found = this.inScopes(start, mention) ?? this.selfNamed(start, name);
    if (found) return found;
    const visible = this.modules.visibleIn(file, name, use);
    const module = visible
      ? undefined
      : (languageOf(file).moduleInScope?.(this.files, file, name, at) ??
        namespaceNamed(this.files, file, name));
    if (module) return [{ kind: 'module', module }];
    return visible ?? (isTypeParameter(name) ? UNKNOWN : EXTERNAL);
  }

  /** The type or object around the scope. */
  selfIn(scope: Scope, kind: SelfKind): Values {
    const holder = holderOf(scope);
    for (let outer: Scope | undefined = scope; outer && !holder; outer = outer.parent) {
      const definition = this.ownerOfMethodApart(outer);
      if (definition) return [{ kind, definition, isSelf: true }];
    }
    if (holder?.owner) return [{ kind, definition: this.members.extendedBy(holder.owner), isSelf: true }];
    return holder && kind === 'instance' ? [{ kind: 'object', scope: holder }] : UNKNOWN;
  }

  /** The class of `void Store::load() {}`. */
  private ownerOfMethodApart({ owner, file }: Scope): Definition | undefined {
    const standsApart = languageOf(file).hasPrototypes && owner?.kind === 'function' && !owner.parent;
    return standsApart ? this.members.ownerOf(owner) : undefined;
  }

  private selfNamed(scope: Scope, name: string): Values | undefined {
    const kind = languageOf(scope.file).selfNames?.get(name);
    return kind && this.selfIn(scope, kind);
  }

  private inScopes(start: Scope, mention: Mention): Values | undefined {
    const { name, use } = mention;
    const language = languageOf(start.file);
    let isInFunction = false;
    for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
      if (language.hasPrototypes && !scope.parent) return undefined;
      const hasMembers = scope.kind === 'type' || scope.kind === 'object';
      if (language.hasImplicitSelf && scope.owner?.kind === 'type') {
        const member = this.members.firstIn(this.members.lineageOf(scope.owner), name, use);
        if (member) return member;
      } else if (
        !hasMembers ||
        language.hasImplicitSelf ||
        (scope === start && language.assignmentDeclares)
      ) {
        const visible = visibleIn(scope, mention, isInFunction);
        const self = visible.length > 0 && visible.every(isUntypedParameter) && this.selfNamed(scope, name);
        if (visible.length > 0) return self || this.evaluator.declared(visible, use);
      }
      const owner = language.hasImplicitSelf && this.ownerOfMethodApart(scope);
      const member = owner && this.members.firstIn(this.members.lineageOf(owner), name, use);
      if (member) return member;
      isInFunction ||= scope.kind === 'function';
    }
    return undefined;
  }
}

/** The scope's declarations that the mention means. A function of the scope runs when all of its names are set. */
function visibleIn(scope: Scope, mention: Mention, isInFunction: boolean): readonly Declaration[] {
  const all = scope.names.get(mention.name);
  if (!all) return [];
  const { assignmentDeclares } = languageOf(scope.file);
  const count = firstIndex(all, ({ at }) => at > mention.at.from);
  const canMean = (each: Declaration): boolean => canBeMeant(each, mention, scope);
  const earlier = all.slice(Math.max(0, count - MOST_DECLARATIONS), count).filter(canMean);
  const later = all.slice(count, count + MOST_DECLARATIONS).filter(canMean);
  const last = earlier.at(-1);
  if (assignmentDeclares) {
    if (!last || isInFunction) return meantBy([...earlier, ...later], mention.use);
    // In the body of a loop or a handler, its own variable hides what the name meant before.
    const own = earlier.findLastIndex(
      (each) => each.kind === 'variable' && each.binding.body && encloses(each.binding.body, mention.at),
    );
    return meantBy(earlier.slice(Math.max(0, own)), mention.use);
  }
  if (last?.kind === 'variable' && mention.use !== 'type') return [last];
  const isHoisted = (each: Declaration): boolean => isInFunction || !scope.parent || each.kind !== 'variable';
  return meantBy([...earlier, ...later.filter(isHoisted)], mention.use);
}

function canBeMeant(declaration: Declaration, { at, use }: Mention, scope: Scope): boolean {
  if (declaration.kind !== 'variable') return true;
  const { value = declaration.binding.items, tag } = declaration.binding;
  if (use === 'type' && tag !== 'alias' && scope.parent) return false;
  const { hasOverloads, hasPrototypes } = languageOf(scope.file);
  if (use === 'call' && hasOverloads && !hasPrototypes) return false;
  // A decorator does not see the parameters, and in `row = row.next()` the second `row` is an earlier one.
  return !(tag === 'parameter' && declaration.at > at.from) && !(value && encloses(value, at));
}

function isUntypedParameter(declaration: Declaration): boolean {
  return isTagged('parameter', declaration) && !hasDeclaredType(declaration);
}
