import { NAMES } from '../topics/lexicon';
import type { AnalyzedFile } from './analyzed-file';
import { isPath } from './expressions';
import { scopeOf } from './function-scopes';
import type { ParsedCode } from './parsed-code';
import { sameSpan } from './spans';
import type { Construct, Span } from './syntax-facts';
import { isField, reachOf, usesOf, writesOf } from './variables';

export interface Operation extends Span {
  readonly verb: 'add' | 'remove' | 'find';
  /** The container, as it is written there. */
  readonly path: string;
  readonly key?: Span;
  readonly value?: Span;
}

export interface Container {
  /** The tag of the `container` capture that creates it, if this file does. */
  readonly sort?: string;
  readonly declaration?: Construct<'assign'>;
  readonly isLocal: boolean;
  /** A field, or a variable of the module. */
  readonly outlivesCall: boolean;
  readonly uses: readonly Span[];
  readonly operations: readonly Operation[];
}

/** The container that a path names at this place. */
export function containerAt(file: AnalyzedFile, path: string, at: Span): Container {
  const { code } = file;
  const declaration = writesOf(file, path, at).find(({ value }) => value && code.exactly(value, 'container'));
  const uses = usesOf(code, path, reachOf(file, path, at));
  const outlivesCall = isField(file, path, at) || (declaration !== undefined && !scopeOf(code, declaration));
  return {
    sort: declaration?.value && code.exactly(declaration.value, 'container')?.tag,
    declaration,
    isLocal: declaration !== undefined && !outlivesCall,
    outlivesCall,
    uses,
    operations: uses.flatMap((use) => operationOn(code, use) ?? []),
  };
}

export function operationsIn({ code }: AnalyzedFile, span: Span): Operation[] {
  const receivers = code.within(span, 'call').flatMap(({ receiver, name, arguments: [first] }) => {
    return verbOf(code.source(name)) ? (receiver ?? first ?? []) : [];
  });
  return [...receivers, ...code.within(span, 'index').map(({ container }) => container)]
    .sort((a, b) => a.from - b.from)
    .flatMap((use) => operationOn(code, use) ?? []);
}

function operationOn(code: ParsedCode, use: Span): Operation | undefined {
  const path = code.source(use);
  if (!isPath(path)) return undefined;
  const index = code.around(use, 'index');
  if (index && sameSpan(index.container, use)) {
    const write = code.around(index, 'assign');
    if (!write || !sameSpan(write.target, index)) {
      return { from: index.from, to: index.to, verb: 'find', path, key: index.key };
    }
    if (write.tag === 'update') return undefined;
    return {
      from: write.from,
      to: write.to,
      verb: write.tag === 'delete' ? 'remove' : 'add',
      path,
      key: index.key,
      value: write.value,
    };
  }
  const compare = code.around(use, 'compare');
  if (compare && sameSpan(compare.right, use) && (compare.tag === 'in' || compare.tag === 'not-in')) {
    return { from: compare.from, to: compare.to, verb: 'find', path, key: compare.left };
  }
  const call = code.around(use, 'call');
  if (!call) return undefined;
  const [subject, key, value] = call.receiver ? [call.receiver, ...call.arguments] : call.arguments;
  const name = code.source(call.name);
  const verb = verbOf(name);
  const isOnIt = subject && sameSpan(subject, use) && (call.receiver ?? name === 'delete');
  return verb && isOnIt ? { from: call.from, to: call.to, verb, path, key, value } : undefined;
}

function verbOf(method: string): Operation['verb'] | undefined {
  if (NAMES.adds.is(method)) return 'add';
  if (NAMES.removes.is(method)) return 'remove';
  return NAMES.finds.is(method) ? 'find' : undefined;
}
