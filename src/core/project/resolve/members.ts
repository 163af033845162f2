import type { FileSet } from '../file-set';
import type { Definition, IndexedFile } from '../indexed-file';
import type { Import, Module } from '../languages/language';
import { languageOf } from '../languages/languages';
import { meantBy, type Evaluator, type Use } from './evaluator';
import { scopesOf, type Declaration } from './scopes';
import { distinct, EXTERNAL, UNKNOWN, type Value, type Values } from './value';

const PROPERTY = /^(?:\s*@[\w.]+\s)*?\s*@(?:\w+\.)?(?:cached_)?property\b|^(?:\w+ )*get\s+[\w#]/;

/** Looks up what follows a dot: in types and all that they inherit, and in modules and all that they pass on. */
export class Members {
  private readonly lineages = new Map<Definition, readonly Definition[]>();
  /** The lookups that are under way, since modules import each other in circles. */
  private readonly open = new Set<string>();

  constructor(
    private readonly files: FileSet,
    private readonly evaluator: Evaluator,
  ) {}

  /** Undefined if the value has no such member, as far as is known. */
  of(value: Value, name: string, use: Use): Values | undefined {
    switch (value.kind) {
      case 'unknown':
        return undefined;
      case 'external':
        return EXTERNAL;
      case 'module':
        return this.inModule(value.module, name, use);
      case 'object':
        return this.valuesOf(value.scope.names.get(name) ?? [], use);
      default: {
        if (value.definition.kind === 'function') return undefined;
        const lineage = this.lineageOf(value.definition);
        const hasLibraryBase = (type: Definition): boolean =>
          this.basesOf(type).some(({ kind }) => kind === 'external');
        const found = this.firstIn(lineage.slice(value.kind === 'super' ? 1 : 0), name, use);
        return found ?? (value.kind === 'super' && lineage.some(hasLibraryBase) ? EXTERNAL : undefined);
      }
    }
  }

  /** The type's own member, or else the nearest that it inherits. */
  inherited(type: Definition, name: string, use: Use): Values | undefined {
    return this.firstIn(this.lineageOf(type), name, use);
  }

  /** `importer` adds what that file imports whole, in place of what the module's own files do. */
  inModule(module: Module, name: string, use: Use, importer?: IndexedFile): Values | undefined {
    const key = `${module.path} ${name} ${importer?.path ?? ''}`;
    const submodule = (): Values | undefined => {
      const inner = importer ? undefined : module.submodule?.(name);
      return inner && [{ kind: 'module', module: inner }];
    };
    if (this.open.has(key)) return submodule();
    this.open.add(key);
    const passing = module.files.filter((file) => !importer && languageOf(file).passesOnImports);
    const declarations = module.files.flatMap((file) =>
      (scopesOf(file).top.names.get(name) ?? []).filter(
        ({ kind }) => kind !== 'import' || passing.includes(file),
      ),
    );
    const found =
      this.valuesOf(declarations, use) ??
      submodule() ??
      this.inWildcards(importer ? [importer] : passing, name, use);
    this.open.delete(key);
    return found;
  }

  imported(file: IndexedFile, { module: specifier, path }: Import, use: Use): Values {
    const module = languageOf(file).module(this.files, file, specifier);
    if (!module) return EXTERNAL;
    return path.reduce<Values>(
      (values, name, index) =>
        values.flatMap((value) => this.of(value, name, index < path.length - 1 ? 'type' : use) ?? UNKNOWN),
      [{ kind: 'module', module }],
    );
  }

  /** The type and then its ancestors, each before its own bases. */
  lineageOf(type: Definition): readonly Definition[] {
    const known = this.lineages.get(type);
    if (known) return known;
    this.lineages.set(type, [type]);
    const above = this.basesOf(type).flatMap((base) =>
      base.kind === 'instance' ? this.lineageOf(base.definition) : [],
    );
    const lineage = [
      type,
      ...above.filter((each, index) => each !== type && above.lastIndexOf(each) === index),
    ];
    this.lineages.set(type, lineage);
    return lineage;
  }

  basesOf(type: Definition): Values {
    return this.partsOf(type).flatMap((part) =>
      part.file
        .within(part, 'base')
        .filter((base) => part.file.definitionAround(base) === part)
        .flatMap((base) => this.evaluator.typeAt(part.file, base)),
    );
  }

  /** The type that an extension adds to, if the project defines it. Any other type is itself. */
  extendedBy(type: Definition): Definition {
    if (type.tag !== 'extension') return type;
    const [value] = this.evaluator.lookUp(
      type.file,
      { from: type.from - 1, to: type.from },
      type.name,
      'type',
    );
    return value && 'definition' in value ? value.definition : type;
  }

  /** The type that has the function as a method. */
  ownerOf({ parent, file, name, qualifiedName }: Definition): Definition | undefined {
    if (parent)
      return parent.kind === 'type' && parent.tag !== 'module' ? this.extendedBy(parent) : undefined;
    if (qualifiedName === name) return undefined;
    const [owner] = this.evaluator.lookUp(
      file,
      { from: 0, to: file.text.length },
      qualifiedName.slice(0, -name.length - 1),
      'type',
    );
    return owner?.kind === 'definition' ? owner.definition : undefined;
  }

  /** What the type itself declares under the name, wherever that stands. */
  declaredIn(type: Definition, name: string): Declaration[] {
    const inside = this.partsOf(type).flatMap((part) => scopesOf(part.file).of(part).names.get(name) ?? []);
    if (inside.length > 0 || type.parent) return inside;
    const { files } = languageOf(type.file).packageOf(this.files, type.file);
    return files.flatMap((file) => scopesOf(file).top.names.get(`${type.name}.${name}`) ?? []);
  }

  private partsOf(type: Definition): Definition[] {
    if (type.tag === 'extension') return [type];
    return [type, ...this.files.extensionsNamed(type.name).filter((each) => this.extendedBy(each) === type)];
  }

  private firstIn(types: readonly Definition[], name: string, use: Use): Values | undefined {
    for (const [index, type] of types.entries()) {
      const hasOverloads = languageOf(type.file).hasOverloads;
      const fits = (each: Declaration): boolean =>
        !hasOverloads ||
        (each.kind === 'variable'
          ? use === 'value'
          : each.kind === 'definition' &&
            (each.definition.kind === 'type' || (use === 'call' && name !== type.name)));
      const found = this.valuesOf(this.declaredIn(type, name).filter(fits), use);
      // Overloads add up across a lineage.
      if (found)
        return hasOverloads && use === 'call'
          ? [...found, ...(this.firstIn(types.slice(index + 1), name, use) ?? [])]
          : found;
    }
    return undefined;
  }

  private inWildcards(files: readonly IndexedFile[], name: string, use: Use): Values | undefined {
    for (const file of files) {
      for (const wildcard of scopesOf(file).wildcards) {
        for (const value of this.imported(file, wildcard, 'type')) {
          const found = value.kind === 'external' ? undefined : this.of(value, name, use);
          if (found) return found;
        }
      }
    }
    return undefined;
  }

  /** A property stands for what it returns. */
  private valuesOf(declarations: readonly Declaration[], use: Use): Values | undefined {
    if (declarations.length === 0) return undefined;
    const [first] = declarations;
    if (first?.kind === 'definition' && PROPERTY.test(first.file.text.slice(first.at, first.at + 100)))
      return this.evaluator.returnedBy(first.definition);
    const meant = first && languageOf(first.file).hasOverloads ? declarations : meantBy(declarations, use);
    return distinct(meant.flatMap((each) => this.evaluator.declared(each, use)));
  }
}
