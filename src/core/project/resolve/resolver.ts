import type { Span } from '../../questions/code/syntax-facts';
import type { FileSet } from '../file-set';
import type { IndexConstruct } from '../index-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import type { Evaluator, Use } from './evaluator';
import { Members } from './members';
import { Names } from './names';
import { readType, type TypeForm } from './read-type';
import { scopesOf, type Declaration } from './scopes';
import { distinct, EXTERNAL, UNKNOWN, type Value, type Values } from './value';

const LAST_NAME = /(?:\s*(\??\.|::)\s*)?([\p{L}_$#][\p{L}\p{N}_$]*)$/u;
const LONGEST_NAME = 200;
const NO_VALUE = new Set(['None', 'null', 'undefined', 'nil']);
const LITERAL = /^(?:[a-z]{0,2}["'`]|[[\d]|\{\s*\}$|true$|false$)/i;
/** What these methods of a library's container give is one of its items, and what those give is a container again. */
const TAKES_ITEM =
  /^(get|pop|popleft|peek|poll|next|first|last|shift|at|unwrap|expect|setdefault|orElseThrow)$/;
const KEEPS_ITEMS =
  /^(values|iter|iter_mut|into_iter|iterator|as_ref|as_mut|clone|copy|slice|lock|borrow|borrow_mut)$/;
/** A library's function may give back anything, but a constructor gives one of its own. */
const MAKES_INSTANCE = /^(?:[A-Z]|(?:new|list|dict|set|tuple|str|open|deque|defaultdict)$)/;
/** Inference gives up this deep, long before the stack would. */
const MAX_DEPTH = 60;

/** A name at the end of an expression, and what stands before its dot. */
export function splitName(
  file: IndexedFile,
  { from, to }: Span,
): { name: Span; receiver?: Span } | undefined {
  const match = LAST_NAME.exec(file.text.slice(Math.max(from, to - LONGEST_NAME), to));
  if (!match?.[2]) return undefined;
  const name = { from: to - match[2].length, to };
  if (match[1]) return { name, receiver: { from, to: to - match[0].length } };
  return name.from === from ? { name } : undefined;
}

/** Works out what expressions are, from imports, assignments and declared types. It holds for one state of the files. */
export class Resolver implements Evaluator {
  readonly members: Members;
  private readonly names: Names;
  private readonly known = new Map<object, Values>();
  private depth = 0;

  constructor(files: FileSet) {
    this.members = new Members(files, this);
    this.names = new Names(files, this.members, this);
  }

  lookUp(file: IndexedFile, at: Span, name: string, use: Use): Values {
    return this.deeper(() => this.names.lookUp(file, at, name, use));
  }

  valueOf(file: IndexedFile, span: Span, use: Use = 'value'): Values {
    const call = file.exactly(span, 'call');
    if (call) return this.once(call, () => this.resultOf(file, call));
    const typed = file.exactly(span, 'typed');
    if (typed) return this.typeAt(file, typed.type);
    const wrapper = file.exactly(span, 'wrapper');
    if (wrapper) {
      const parts = [wrapper.value, ...(wrapper.other ? [wrapper.other] : [])];
      return this.once(wrapper, () => parts.flatMap((part) => this.valueOf(file, part, use)));
    }
    const element = file.exactly(span, 'element');
    if (element) return this.once(element, () => this.itemsOf(this.valueOf(file, element.container)));
    if (file.exactly(span, 'scope')?.tag === 'object')
      return [{ kind: 'object', scope: scopesOf(file).around(span) }];

    const { name, receiver } = splitName(file, span) ?? {};
    if (!name)
      return LITERAL.test(file.text.slice(span.from, Math.min(span.to, span.from + 6))) ? EXTERNAL : UNKNOWN;
    const text = file.source(name);
    if (!receiver) return NO_VALUE.has(text) ? [] : this.lookUp(file, name, text, use);
    return this.deeper(() => this.membersOf(this.valueOf(file, receiver), text, use));
  }

  membersOf(values: Values, name: string, use: Use): Values {
    return distinct(values.flatMap((value) => this.members.of(value, name, use) ?? UNKNOWN));
  }

  /** What the annotation says that a value is. */
  typeAt(file: IndexedFile, annotation: Span): Values {
    const valuesOf = (form: TypeForm): Values => {
      if (form.kind === 'unknown') return UNKNOWN;
      if (form.kind === 'list') return [{ kind: 'external', items: form.items.flatMap(valuesOf) }];
      const [first = '', ...rest] = form.path;
      const named = rest.reduce(
        (values, name) => this.membersOf(values, name, 'type'),
        this.lookUp(file, annotation, first, 'type'),
      );
      return named.map((value): Value => {
        if (value.kind === 'external' && form.items)
          return { kind: 'external', items: form.items.flatMap(valuesOf) };
        if (value.kind !== 'definition' || form.isClass) return value;
        return value.definition.kind === 'type' ? { ...value, kind: 'instance' } : { kind: 'unknown' };
      });
    };
    return this.once(annotation, () => readType(file.source(annotation)).flatMap(valuesOf));
  }

  declared(declaration: Declaration, use: Use): Values {
    const { file } = declaration;
    if (declaration.kind === 'definition')
      return [{ kind: 'definition', definition: declaration.definition }];
    if (declaration.kind === 'import')
      return this.deeper(() => this.members.imported(file, declaration.imported, use));
    const { type, value, items, tag } = declaration.binding;
    // In an annotation, a variable is another name for a type.
    if (use === 'type' && value && tag !== 'default') return this.typeAt(file, value);
    return this.once(declaration, () => {
      const stated = type ? this.typeAt(file, type) : UNKNOWN;
      if (tag === 'parameter' || !stated.every(({ kind }) => kind === 'unknown')) return stated;
      if (value) return this.valueOf(file, value);
      return items ? this.itemsOf(this.valueOf(file, items)) : UNKNOWN;
    });
  }

  /** What a call of the function gives: its declared result, or else what it returns. */
  returnedBy(definition: Definition): Values {
    const { file } = definition;
    const isOwn = (span: Span): boolean => file.definitionAround(span) === definition;
    return this.once(definition, () => {
      const declared = file.within(definition, 'returns').find(isOwn);
      if (declared) return this.typeAt(file, declared);
      const results = file.within(definition, 'result').filter(isOwn);
      return results.length > 0 ? results.flatMap((result) => this.valueOf(file, result)) : UNKNOWN;
    });
  }

  private resultOf(file: IndexedFile, { callee }: IndexConstruct<'call'>): Values {
    const { name, receiver } = splitName(file, callee) ?? {};
    const method = name ? file.source(name) : '';
    const containers = receiver ? this.valueOf(file, receiver) : [];
    if (containers.length > 0 && containers.every((value) => value.kind === 'external' && value.items)) {
      if (TAKES_ITEM.test(method)) return this.itemsOf(containers);
      if (KEEPS_ITEMS.test(method)) return containers;
    }
    return this.valueOf(file, callee, 'call').flatMap((value): Values => {
      if (value.kind === 'super') return [value];
      if (value.kind === 'external') return MAKES_INSTANCE.test(method) ? EXTERNAL : UNKNOWN;
      if (value.kind !== 'definition') return UNKNOWN;
      return value.definition.kind === 'type'
        ? [{ ...value, kind: 'instance' }]
        : this.returnedBy(value.definition);
    });
  }

  private itemsOf(containers: Values): Values {
    return containers.flatMap((value) => {
      const container = value.kind === 'instance' ? this.members.basesOf(value.definition)[0] : value;
      return (container?.kind === 'external' && container.items) || UNKNOWN;
    });
  }

  /** Something that depends on itself adds nothing to its own values. */
  private once(key: object, work: () => Values): Values {
    const known = this.known.get(key);
    if (known) return known;
    if (this.depth >= MAX_DEPTH) return UNKNOWN;
    this.known.set(key, []);
    const values = distinct(this.deeper(work));
    this.known.set(key, values);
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
