import { addTo } from '../../group-by';
import { SpanIndex } from '../../questions/code/span-index';
import type { Span } from '../../questions/code/syntax-facts';
import type { IndexConstruct } from '../index-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import { languageOf } from '../languages/languages';
import type { Import } from '../languages/language';

/** A stretch of a file in which names are declared. */
export interface Scope extends Span {
  readonly file: IndexedFile;
  /** The names of a `type` or an `object` are reached through a receiver. */
  readonly kind: 'block' | 'function' | 'type' | 'object';
  readonly owner?: Definition;
  parent?: Scope;
  /** Each in source order. */
  readonly names: Map<string, Declaration[]>;
}

/** One place that gives a name a meaning. */
export type Declaration = { readonly file: IndexedFile; readonly at: number } & (
  | { readonly kind: 'definition'; readonly definition: Definition }
  | { readonly kind: 'variable'; readonly binding: IndexConstruct<'binding'> }
  | { readonly kind: 'import'; readonly imported: Import }
);

const OWN_FIELD = /^(?:self|this|cls)\.(#?[\p{L}\p{N}_$]+)$/u;

/** The scopes of one file, with the names that each declares. */
export class Scopes {
  readonly top: Scope;
  /** The imports of every name of a module. */
  readonly wildcards: Import[] = [];
  private readonly index: SpanIndex<Scope>;
  private readonly byOwner = new Map<Definition | undefined, Scope>();

  constructor(private readonly file: IndexedFile) {
    const scope = ({ from, to }: Span, kind: Scope['kind'], owner?: Definition): Scope => ({
      ...{ from, to, file, kind, owner },
      names: new Map(),
    });
    this.top = scope({ from: 0, to: file.text.length }, 'block');
    const inner = [
      ...file.definitions.map((each) => scope(each, each.tag === 'module' ? 'block' : each.kind, each)),
      ...file.all('scope').map((each) => scope(each, each.tag === 'object' ? 'object' : 'block')),
    ].sort((a, b) => a.from - b.from || b.to - a.to);
    let last = this.top;
    for (const each of inner) {
      while (last.parent && last.to < each.to) last = last.parent;
      each.parent = last;
      this.byOwner.set(each.owner, (last = each));
    }
    this.index = new SpanIndex(inner);
    this.declareAll();
  }

  /** The innermost that holds the span. */
  around(span: Span): Scope {
    return this.index.around(span) ?? this.top;
  }

  /** The scope that the definition opens. */
  of(definition: Definition): Scope {
    return this.byOwner.get(definition) ?? this.top;
  }

  private declareAll(): void {
    const { file } = this;
    const declare = (scope: Scope | undefined, name: string, declaration: Declaration): void =>
      scope && addTo(scope.names, name, declaration);

    for (const construct of file.all('import')) {
      const [module = '', member, name] = [construct.module, construct.member, construct.name].map(
        (part) => part && file.source(part),
      );
      for (const imported of languageOf(file).imports({ module, member, name, tag: construct.tag })) {
        if (imported.name === '*') this.wildcards.push(imported);
        else
          declare(this.around(construct), imported.name, {
            kind: 'import',
            file,
            at: construct.from,
            imported,
          });
      }
    }
    for (const definition of file.definitions) {
      if (definition.tag === 'extension') continue;
      // A method that stands outside its type is declared under its qualified name.
      const name = definition.parent ? definition.name : definition.qualifiedName;
      declare(this.of(definition).parent, name, {
        kind: 'definition',
        file,
        at: definition.from,
        definition,
      });
    }
    for (const binding of file.all('binding')) {
      const name = binding.tag === 'default' ? 'default' : file.source(binding);
      const scope = binding.tag === 'default' ? this.top : this.around(binding);
      const declaration = { kind: 'variable', file, at: binding.from, binding } as const;
      // `const load = () => {}` is a definition already.
      if (scope.owner?.name === name && binding.value?.to === scope.to) continue;
      declare(scope, name, declaration);
      if (binding.tag === 'member') declare(holderOf(scope), name, declaration);
    }
    for (const binding of file.all('write')) {
      const name = OWN_FIELD.exec(file.source(binding))?.[1];
      if (name)
        declare(holderOf(this.around(binding)), name, { kind: 'variable', file, at: binding.from, binding });
    }
  }
}

/** The scope of the type or object that `self` means. */
export function holderOf(inner: Scope): Scope | undefined {
  let scope: Scope | undefined = inner;
  while (scope && scope.kind !== 'type' && scope.kind !== 'object') scope = scope.parent;
  return scope;
}

const built = new WeakMap<IndexedFile, Scopes>();

export function scopesOf(file: IndexedFile): Scopes {
  const scopes = built.get(file) ?? new Scopes(file);
  built.set(file, scopes);
  return scopes;
}
