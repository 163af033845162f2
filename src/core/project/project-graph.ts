import { uniqueBy } from '../group-by';
import type { Span } from '../questions/code/syntax-facts';
import { callTargets, countParameters } from './call-targets';
import { FileSet } from './file-set';
import type { IndexConstruct } from './index-facts';
import type { Definition, IndexedFile } from './indexed-file';
import { languageOf } from './languages/languages';
import { Resolver, splitName } from './resolve/resolver';
import { scopesOf } from './resolve/scopes';

/** One call, and a definition that it reaches. Only a certain link may be stated as fact. */
export interface Link {
  readonly file: IndexedFile;
  readonly call: Span;
  /** The name that is called. */
  readonly name: Span;
  /** The innermost definition around the call. */
  readonly caller: Definition | undefined;
  /** A function, or a type that has no constructor of its own. It may be overridden. */
  readonly target: Definition;
  readonly isCertain: boolean;
}

/** A method that stands in for another. It is only possible where a type implements an interface without saying so. */
export interface Override {
  readonly base: Definition;
  readonly method: Definition;
  readonly isCertain: boolean;
}

/** A place that assigns to a field. */
export interface Write {
  readonly file: IndexedFile;
  readonly target: Span;
}

/** What calls, overrides and sets what, in one state of the project's files. Links are resolved when first asked for. */
export class ProjectGraph {
  readonly files: FileSet;
  readonly resolver: Resolver;
  private readonly links = new Map<Span, readonly Link[]>();

  constructor(files: ReadonlyMap<string, IndexedFile>) {
    this.files = new FileSet(files);
    this.resolver = new Resolver(this.files);
  }

  /** The links of the calls in the span, in the order of their names. */
  linksIn(file: IndexedFile, span: Span = { from: 0, to: file.text.length }): Link[] {
    return file
      .within(span, 'call')
      .flatMap((call) => this.linksOf(file, call))
      .sort((a, b) => a.name.from - b.name.from);
  }

  /** The calls that name the definition, and not those that reach it as an override. */
  linksTo(definition: Definition): Link[] {
    const owner = this.ownerOf(definition);
    const isConstructor = owner && languageOf(owner.file).constructorOf?.(owner.name) === definition.name;
    const names = isConstructor ? [definition.name, owner.name] : [definition.name];
    return this.filesMentioning(definition, names).flatMap((file) => {
      const local = new Set(names);
      for (const [name, [first]] of scopesOf(file).top.names) {
        if (first?.kind === 'import' && [...names, 'default'].includes(first.imported.path.at(-1) ?? ''))
          local.add(name);
      }
      const endings = [...local];
      return file
        .all('call')
        .filter(({ callee }) => endings.some((name) => file.text.endsWith(name, callee.to)))
        .flatMap((call) => this.linksOf(file, call).filter(({ target }) => target === definition));
    });
  }

  /** The type that has the function as a method. */
  ownerOf(definition: Definition): Definition | undefined {
    return this.resolver.members.ownerOf(definition);
  }

  /** The nearest method of each ancestor line that this one overrides or implements. */
  basesOf(method: Definition): Override[] {
    const owner = this.ownerOf(method);
    if (!owner || method.kind !== 'function') return [];
    const { members } = this.resolver;
    const inherited = members
      .lineageOf(owner)
      .slice(1)
      .flatMap((type) => this.methodsOf(type, method));
    const implied =
      languageOf(method.file).hasImplicitInterfaces && !method.isStub
        ? this.files
            .definitionsNamed(method.name)
            .filter((base) => base.isStub && this.satisfies(owner, base, method))
        : [];
    return uniqueBy(
      [
        ...inherited.map((base) => ({ base, method, isCertain: true })),
        ...implied.map((base) => ({ base, method, isCertain: false })),
      ],
      ({ base }) => base,
    );
  }

  /** The methods that override or implement this one, however far below it. */
  overridesOf(base: Definition): Override[] {
    const owner = this.ownerOf(base);
    if (!owner || base.kind !== 'function') return [];
    return this.files.definitionsNamed(base.name).flatMap((method): Override[] => {
      const type =
        method === base || method.isStub || method.kind !== 'function' ? undefined : this.ownerOf(method);
      if (!type || type === owner) return [];
      if (this.resolver.members.lineageOf(type).includes(owner))
        return this.methodsOf(owner, method).includes(base) ? [{ base, method, isCertain: true }] : [];
      const isImplied =
        languageOf(base.file).hasImplicitInterfaces && base.isStub && this.satisfies(type, base, method);
      return isImplied ? [{ base, method, isCertain: false }] : [];
    });
  }

  /** The places that certainly assign to the field of the type, or of one that it inherits from or hands down to. */
  writesTo(type: Definition, field: string): Write[] {
    const { members } = this.resolver;
    const isRelated = (other: Definition): boolean =>
      members.lineageOf(other).includes(type) || members.lineageOf(type).includes(other);
    return this.filesMentioning(type, [`.${field}`]).flatMap((file) =>
      file.all('write').flatMap((target) => {
        const { name, receiver } = (file.text.endsWith(field, target.to) && splitName(file, target)) || {};
        const values =
          name && receiver && file.source(name) === field ? this.resolver.valueOf(file, receiver) : [];
        const isIt =
          values.length > 0 &&
          values.every((value) => value.kind === 'instance' && isRelated(value.definition));
        return isIt ? [{ file, target }] : [];
      }),
    );
  }

  private linksOf(file: IndexedFile, call: IndexConstruct<'call'>): readonly Link[] {
    let links = this.links.get(call);
    if (!links) {
      const { targets, isCertain } = callTargets(this.files, this.resolver, file, call);
      const name = splitName(file, call.callee)?.name ?? call.callee;
      const caller = file.definitionAround(call);
      this.links.set(
        call,
        (links = targets.map((target) => ({ file, call, name, caller, target, isCertain }))),
      );
    }
    return links;
  }

  private filesMentioning({ file: { language } }: Definition, words: readonly string[]): IndexedFile[] {
    return this.files.all.filter(
      (file) => file.language === language && words.some((word) => file.text.includes(word)),
    );
  }

  /** The type's own methods that have the name of `like` and, where there are overloads, as many parameters. */
  private methodsOf(type: Definition, like: Definition): Definition[] {
    const named = this.resolver.members
      .declaredIn(type, like.name)
      .flatMap((each) =>
        each.kind === 'definition' && each.definition.kind === 'function' ? each.definition : [],
      );
    if (!languageOf(type.file).hasOverloads) return named.slice(-1);
    return named.filter((each) => countParameters(each) === countParameters(like));
  }

  /** Whether the type has every method of the interface that declares `base`. */
  private satisfies(type: Definition, base: Definition, method: Definition): boolean {
    if (!base.parent || base.file.language !== method.file.language) return false;
    const required = [...scopesOf(base.file).of(base.parent).names.keys()];
    return required.every((name) => this.resolver.members.inherited(type, name, 'call'));
  }
}
