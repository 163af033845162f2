import type { Span } from '../../questions/code/syntax-facts';
import type { FileSet } from '../file-set';
import type { IndexConstruct } from '../index-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import { meantBy, type Declaration, type Use } from './declarations';
import type { Evaluator } from './evaluator';
import { NO_VALUE } from './library-names';
import { Members } from './members';
import { Modules } from './modules';
import { Names } from './names';
import { readType, type TypeForm } from './read-type';
import { resultOfCall, resultOfEntering, resultOfFunction } from './results';
import { scopesOf, type Scope } from './scopes';
import { splitName } from './split-name';
import {
  distinct,
  EXTERNAL,
  isFunction,
  UNKNOWN,
  withoutDefinitions,
  type Value,
  type Values,
} from './value';

const LITERAL = /^(?:[a-z]{0,2}["'`]|[[\d/]|\{\s*\}$|true$|false$)/i;
/** Inference gives up this deep, long before the stack would. */
const MAX_DEPTH = 150;

/** Works out what expressions are, from imports, assignments and declared types. It holds for one state of the files. */
export class Resolver implements Evaluator {
  readonly members: Members;
  private readonly modules: Modules;
  private readonly names: Names;
  private readonly known: Record<Use, Map<object, Values>> = {
    value: new Map(),
    call: new Map(),
    type: new Map(),
  };
  private depth = 0;

  constructor(files: FileSet) {
    this.members = new Members(files, this);
    this.modules = new Modules(files, this.members, this);
    this.names = new Names(files, this.members, this.modules, this);
  }

  valueOf(file: IndexedFile, span: Span, use: Use = 'value'): Values {
    return this.deeper(() => this.valueOfConstruct(file, span, use) ?? this.valueOfName(file, span, use));
  }

  lookUp(file: IndexedFile, at: Span, name: string, use: Use, start = scopesOf(file).around(at)): Values {
    return this.deeper(() => this.names.lookUp(start, { at, name, use }));
  }

  membersOf(values: Values, name: string, use: Use): Values {
    return distinct(values.flatMap((value) => this.memberOf(value, name, use) ?? UNKNOWN));
  }

  declared(declarations: readonly Declaration[], use: Use): Values {
    const valuesOf = (each: Declaration): Values => {
      const { file } = each;
      if (each.kind === 'definition') return [{ kind: 'definition', definition: each.definition }];
      if (each.kind === 'import')
        return this.once(each, use, () => this.modules.imported(file, each.imported, use));
      const { value, tag, member } = each.binding;
      // In an annotation, a variable is another name for a type.
      if (use === 'type' && value && !member && !tag) return this.typeAt(file, value);
      return this.once(each, 'value', () => this.valueOfVariable(file, each.binding));
    };
    return distinct(declarations.flatMap(valuesOf));
  }

  typeAt(file: IndexedFile, annotation: Span, start?: Scope): Values {
    return this.once(annotation, 'type', () => {
      const scope = start ?? scopesOf(file).around(annotation);
      if (scope.kind === 'object' && scope.to === annotation.to) return [{ kind: 'object', scope }];
      return readType(file.source(annotation)).flatMap((form) => this.valuesOfForm(form, annotation, scope));
    });
  }

  returnedBy(definition: Definition): Values {
    return this.once(definition, 'value', () => resultOfFunction(this, definition));
  }

  itemsOf(containers: Values): Values {
    return containers.flatMap((value) => {
      const container = value.kind === 'instance' ? this.members.basesOf(value.definition)[0] : value;
      return container?.kind === 'external' && container.items
        ? withoutDefinitions(container.items)
        : UNKNOWN;
    });
  }

  /** Undefined unless the query file captured the whole expression. */
  private valueOfConstruct(file: IndexedFile, span: Span, use: Use): Values | undefined {
    const typed = file.exactly(span, 'typed');
    if (typed) return this.typeAt(file, typed.type);
    const required = file.exactly(span, 'module');
    if (required)
      return this.modules.imported(file, { module: file.source(required.path), path: [], at: span }, use);
    const call = file.exactly(span, 'call');
    if (call) return this.once(call, 'value', () => resultOfCall(this, file, call));
    const wrapper = file.exactly(span, 'wrapper');
    if (wrapper) {
      const parts = wrapper.other ? [wrapper.value, wrapper.other] : [wrapper.value];
      return distinct(parts.flatMap((part) => this.valueOf(file, part, use)));
    }
    const element = file.exactly(span, 'element');
    if (element) return this.itemsOf(this.valueOf(file, element.container));
    if (!file.exactly(span, 'scope')) return undefined;
    const scope = scopesOf(file).around(span);
    if (scope.owner) return [{ kind: 'definition', definition: scope.owner }];
    return scope.kind === 'object' ? [{ kind: 'object', scope }] : UNKNOWN;
  }

  private valueOfName(file: IndexedFile, span: Span, use: Use): Values {
    const parts = splitName(file, span);
    if (!parts) return LITERAL.test(file.source(span).slice(0, 6)) ? EXTERNAL : UNKNOWN;
    const name = file.source(parts.name);
    if (parts.receiver) return this.membersOf(this.valueOf(file, parts.receiver), name, use);
    return NO_VALUE.has(name) ? [] : this.lookUp(file, span, name, use);
  }

  /** Undefined if the value has no such member, as far as is known. */
  private memberOf(value: Value, name: string, use: Use): Values | undefined {
    switch (value.kind) {
      case 'unknown':
        return undefined;
      case 'external':
        return EXTERNAL;
      case 'module':
        return this.modules.memberOf(value.module, name, use);
      case 'object': {
        const declarations = value.scope.names.get(name);
        return declarations && this.declared(meantBy(declarations, use), use);
      }
      default:
        if (value.definition.kind === 'function') return undefined;
        return this.members.of(value.definition, name, use, value.kind === 'super' ? 'itself' : undefined);
    }
  }

  /** The declared type counts before the value. */
  private valueOfVariable(file: IndexedFile, binding: IndexConstruct<'binding'>): Values {
    const { type, value, items, member, tag } = binding;
    let values = type ? this.typeAt(file, type) : UNKNOWN;
    if (values.every(({ kind }) => kind === 'unknown')) {
      if (value) values = this.valueOf(file, value);
      else if (items) values = this.itemsOf(this.valueOf(file, items));
    }
    if (member) return this.membersOf(values, file.source(member), 'value');
    if (tag === 'rest') return [{ kind: 'external', items: values }];
    if (tag === 'entered') return resultOfEntering(this, values);
    // A variable that holds a function may be given another one.
    return !tag && values.some(isFunction) ? [...values, ...UNKNOWN] : values;
  }

  private valuesOfForm(form: TypeForm, at: Span, scope: Scope): Values {
    if (form.kind === 'unknown') return UNKNOWN;
    if (form.kind === 'self') return this.names.selfIn(scope, 'instance');
    const items = form.items?.flatMap((each) => this.valuesOfForm(each, at, scope));
    if (form.kind === 'list') return [{ kind: 'external', items }];
    const [first = '', ...rest] = form.path;
    const named = rest.reduce(
      (values, name) => this.membersOf(values, name, 'type'),
      this.lookUp(scope.file, at, first, 'type', scope),
    );
    return named.map((value): Value => {
      if (value.kind === 'external' && items) return { kind: 'external', items };
      if (value.kind !== 'definition') return value;
      if (value.definition.kind === 'function') return { kind: 'unknown' };
      return form.isClass ? value : { ...value, kind: 'instance' };
    });
  }

  /** Remembers the work's result. Something that depends on itself adds nothing to its own values. */
  private once(key: object, use: Use, work: () => Values): Values {
    const known = this.known[use];
    const earlier = known.get(key);
    if (earlier) return earlier;
    if (this.depth >= MAX_DEPTH) return UNKNOWN;
    known.set(key, []);
    // A list that was grown has room to spare, and its copy has none.
    const values = distinct(this.deeper(work)).slice();
    known.set(key, values);
    return values;
  }

  private deeper(work: () => Values): Values {
    if (this.depth >= MAX_DEPTH) return UNKNOWN;
    this.depth++;
    const values = work();
    this.depth--;
    return values;
  }
}
