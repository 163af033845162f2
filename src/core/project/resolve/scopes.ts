import { addTo } from '../../group-by';
import { SpanIndex } from '../../questions/code/span-index';
import { firstIndex, sameSpan } from '../../questions/code/spans';
import type { Span } from '../../questions/code/syntax-facts';
import type { IndexConstruct } from '../index-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import type { Import } from '../languages/language';
import { languageOf } from '../languages/languages';
import type { Declaration } from './declarations';

/** A stretch of a file in which names are declared. */
export interface Scope extends Span {
  readonly file: IndexedFile;
  /** The names of a `type` or an `object` are members, which are reached through a receiver. */
  readonly kind: 'block' | 'function' | 'type' | 'object';
  readonly owner: Definition | undefined;
  parent: Scope | undefined;
  /** The tag of the captured scope that it is, or that is its owner's value. */
  tag: string | undefined;
  /** The declarations of each name are in source order. */
  names: Map<string, Declaration[]>;
}

const OWN_FIELD = /^(?:self|this|cls)\.(#?[\p{L}\p{N}_$]+)$/u;
const KIND_OF_TAG: Readonly<Record<string, Scope['kind']>> = {
  object: 'object',
  function: 'function',
  arrow: 'function',
};
/** Most blocks declare nothing, so they share this. */
const NO_NAMES = new Map<string, Declaration[]>();

/** The scopes of one file, with the names that each declares. */
class Scopes {
  readonly top: Scope;
  /** In source order, with the outer first. */
  readonly all: readonly Scope[];
  /** The imports of every name of a module. */
  readonly wildcards: Import[] = [];
  private readonly index: SpanIndex<Scope>;

  constructor(private readonly file: IndexedFile) {
    this.top = newScope(file, { from: 0, to: file.text.length }, 'block');
    const inner = nestedScopes(file, this.top);
    this.all = [this.top, ...inner];
    this.index = new SpanIndex(inner);
    this.declareImports();
    this.declareDefinitions();
    for (const binding of file.all('binding')) this.declareVariable(binding);
    for (const write of file.all('write')) this.declareField(write);
    for (const { names } of this.all)
      for (const declarations of names.values()) declarations.sort((a, b) => a.at - b.at);
  }

  /** The innermost that holds the span. For a definition, that is the one that it opens. */
  around(span: Span): Scope {
    return this.index.around(span) ?? this.top;
  }

  private declareImports(): void {
    const { file } = this;
    for (const construct of file.all('import')) {
      const [module = '', member, name] = [construct.module, construct.member, construct.name].map(
        (part) => part && file.source(part),
      );
      for (const each of languageOf(file).imports({ module, member, name, tag: construct.tag })) {
        const [at, imported] = [construct.from, { ...each, at: construct }];
        if (imported.name === '*') this.wildcards.push(imported);
        else declare(this.around(construct), imported.name, { kind: 'import', file, at, imported });
      }
    }
  }

  private declareDefinitions(): void {
    const { file } = this;
    for (const { owner: definition, parent } of this.all) {
      if (!definition || definition.tag === 'extension') continue;
      const isExport = /^(module\.)?exports\./.test(file.text.slice(definition.from, definition.from + 15));
      if (isAssigned(definition) && !isExport) continue;
      // A method that stands outside its type is declared under its qualified name.
      const name = definition.parent ? definition.name : definition.qualifiedName;
      declare(parent, name, { kind: 'definition', file, at: definition.from, definition });
    }
  }

  private declareVariable(binding: IndexConstruct<'binding'>): void {
    const { file } = this;
    const declaration = { kind: 'variable', file, at: binding.from, binding } as const;
    if (binding.tag === 'default') return declare(this.top, 'default', declaration);
    const [name, scope] = [file.source(binding), this.around(binding)];
    // `const load = () => {}` is a definition already.
    if (scope.owner?.name === name && binding.value?.to === scope.to) return;
    declare(scope, name, declaration);
    if (binding.tag === 'member') declare(holderOf(scope), name, declaration);
  }

  /** `self.size = 0` declares the field, in the languages whose queries capture the value. */
  private declareField(binding: IndexConstruct<'write'>): void {
    const { file } = this;
    const name = (binding.value ?? binding.type) && OWN_FIELD.exec(file.source(binding))?.[1];
    if (name)
      declare(holderOf(this.around(binding)), name, { kind: 'variable', file, at: binding.from, binding });
  }
}

const built = new WeakMap<IndexedFile, Scopes>();

export function scopesOf(file: IndexedFile): Scopes {
  let scopes = built.get(file);
  if (!scopes) built.set(file, (scopes = new Scopes(file)));
  return scopes;
}

/** The scope that the definition opens. */
export function scopeOf(definition: Definition): Scope {
  return scopesOf(definition.file).around(definition);
}

/** Whether the function is assigned to a field, as in `app.use = function () {}`. */
export function isAssigned({ file, from }: Definition): boolean {
  const writes = file.all('write');
  return writes[firstIndex(writes, (write) => write.from >= from)]?.from === from;
}

/** The scope of the type or object that `self` means. In an object literal, only its methods mean that object. */
export function holderOf(inner: Scope): Scope | undefined {
  let isInMethod = false;
  for (let scope: Scope | undefined = inner; scope; scope = scope.parent) {
    if (scope.kind === 'type' || (scope.kind === 'object' && isInMethod)) return scope;
    isInMethod = scope.kind === 'function' && scope.tag !== 'arrow';
  }
  return undefined;
}

/** The constructs that belong to the definition itself, and not to a function or a type inside it. */
export function ownConstructs(definition: Definition, role: 'base' | 'returns' | 'result'): Span[] {
  const scopes = scopesOf(definition.file);
  return definition.file.within(definition, role).filter((construct) => {
    let scope = scopes.around(construct);
    // A result or a result's type may be a scope itself, as an object literal is.
    if (sameSpan(scope, construct)) scope = scope.parent ?? scope;
    while (scope.kind === 'block' && scope.parent) scope = scope.parent;
    return scope.owner === definition;
  });
}

function nestedScopes(file: IndexedFile, top: Scope): Scope[] {
  const sorted = [
    ...file.definitions.map((each) =>
      newScope(file, each, each.tag === 'module' ? 'block' : each.kind, each),
    ),
    ...file.all('scope').map((each) => newScope(file, each, KIND_OF_TAG[each.tag ?? ''] ?? 'block')),
  ].sort((a, b) => a.from - b.from || b.to - a.to);
  const nested: Scope[] = [];
  for (const scope of sorted) {
    let outer = nested.at(-1) ?? top;
    while (outer.parent && outer.to < scope.to) outer = outer.parent;
    scope.parent = outer;
    if (isValueOf(outer, scope)) outer.tag = scope.tag;
    else nested.push(scope);
  }
  return nested;
}

/** In `const load = () => {}` and `type Row struct {}`, the definition and its value are one scope. */
function isValueOf(outer: Scope, scope: Scope): boolean {
  if (!outer.owner || outer.tag || scope.owner || outer.to !== scope.to) return false;
  return scope.kind === (outer.kind === 'type' ? 'object' : 'function');
}

function newScope(
  file: IndexedFile,
  { from, to, tag }: Span & { tag?: string },
  kind: Scope['kind'],
  owner?: Definition,
): Scope {
  return { from, to, file, kind, owner, parent: undefined, tag: owner ? undefined : tag, names: NO_NAMES };
}

function declare(scope: Scope | undefined, name: string, declaration: Declaration): void {
  if (!scope) return;
  if (scope.names === NO_NAMES) scope.names = new Map();
  addTo(scope.names, name, declaration);
}
