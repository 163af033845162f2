import { containerAt, operationsIn, type Container, type Operation } from '../code/container-operations';
import { isPath, literalKind } from '../code/expressions';
import { placeOf } from '../code/control-flow';
import { uniqueBy } from '../../groups';
import { assignsTo, isField } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { holderName } from './phrases';

/** Containers: why this sort, why this key, and what is left in them. */
export const data: Rule = (file, span) => {
  const { code } = file;
  const changes = operationsIn(file, span).filter(({ verb }) => verb !== 'find');
  return [
    ...uniqueBy(changes, ({ path, from }) => `${path} ${scopeOf(code, { from, to: from })?.from}`).flatMap(
      (change) => changeAt(file, change) ?? [],
    ),
    ...code.within(span, 'container').flatMap((container) => choiceAt(file, container) ?? []),
    ...code
      .within(span, 'index')
      .flatMap((index) => lastItemAt(file, index, index.container, index.key) ?? []),
    ...code.within(span, 'call').flatMap((call) => {
      const {
        name,
        receiver,
        arguments: [key],
      } = call;
      return (
        (receiver && key && code.source(name) === 'at' ? lastItemAt(file, call, receiver, key) : undefined) ??
        []
      );
    }),
  ];
};

function changeAt(file: AnalyzedFile, change: Operation): Finding | undefined {
  const { code } = file;
  const scope = scopeOf(code, change);
  if (!scope) return undefined;
  const { path: name } = change;
  const container = containerAt(file, name, change);
  const { sort, isLocal, operations } = container;
  const own = operations.filter((operation) => encloses(scope, operation));
  const ownTo = (verb: Operation['verb']): Operation | undefined =>
    own.find((operation) => operation.verb === verb);
  const [add, remove, find] = [ownTo('add'), ownTo('remove'), ownTo('find')];
  const key = add?.key && !literalKind(code, add.key) ? code.inline(add.key) : undefined;
  const finding = (topic: Finding['topic'], weight: number, site: Span, slots = {}): Finding => ({
    topic,
    site,
    slots: { name, ...slots },
    weight,
    identity: [name, isLocal ? holderName(file, change) : ''],
    clues: () => operationClues(file, container, site),
  });

  if (
    add &&
    remove &&
    isLocal &&
    sort &&
    code.allAround(add, 'loop').some((loop) => encloses(loop, remove))
  ) {
    const site = { from: Math.min(add.from, remove.from), to: Math.max(add.to, remove.to) };
    return sort === 'list' || sort === 'queue'
      ? finding('data.pending', 35, site)
      : finding('data.pairing', 52, site);
  }
  const isLookedUp = add && find?.key && find.from < add.from && code.inline(find.key) === key;
  if (add && isLookedUp && sort === 'set') return finding('data.seen', 50, add, { key });
  const isReturned =
    add?.value &&
    code
      .within(scope, 'return')
      .some(
        ({ value }) =>
          value && [code.inline(add.value ?? add), `${name}[${key ?? ''}]`].includes(code.inline(value)),
      );
  if (add && isLookedUp && isReturned && !isLocal && container.outlivesCall) {
    return finding('data.cache', 53, add, { key });
  }
  if (
    add &&
    key !== undefined &&
    sort === 'map' &&
    /[.(]/.test(key) &&
    !/\bgetKey\(\)$/.test(key) &&
    (operations.some(({ verb }) => verb === 'find') || code.around(add, 'loop')) &&
    !isLookedUp
  ) {
    return finding('data.key', 40, add, { key });
  }
  const isAnnounced = /^_*(un)?(register|set|del|add|remove|push|pop|put|end|begin)/i.test(
    symbolOf(file, change)?.name ?? '',
  );
  if (!container.outlivesCall || !sort || isAnnounced || /stack$/i.test(name)) return undefined;
  const elsewhere = operations.filter((operation) => !encloses(scope, operation));
  if (
    remove &&
    !add &&
    !code.source(remove).endsWith('[:]') &&
    elsewhere.some(({ verb }) => verb === 'add')
  ) {
    // What is taken out in order to be used is the function's own work.
    return finding('data.evict', placeOf(code, remove)?.statement.from === remove.from ? 41 : 30, remove);
  }
  return add && !remove && elsewhere.some(({ verb }) => verb === 'remove')
    ? finding('data.register', 32, add)
    : undefined;
}

const CHOICES = {
  set: ['data.set', 35],
  weak: ['data.weak', 52],
  queue: ['data.queue', 42],
  default: ['data.default', 35],
} as const;

function choiceAt(file: AnalyzedFile, made: Construct<'container'>): Finding | undefined {
  const { code } = file;
  const assign = code.around(made, 'assign');
  const choice = Object.entries(CHOICES).find(([sort]) => sort === made.tag)?.[1];
  if (!choice || assign?.value?.from !== made.from || assign.value.to !== made.to) return undefined;
  const name = code.inline(assign.target);
  if (!isPath(name) || name.length < 4) return undefined;
  // Such a name has already said why it is a set.
  if (made.tag === 'set' && /seen|visited|unique/i.test(name)) return undefined;
  // A local queue is a worklist, and a set that is searched and added to is asked about where that happens.
  const { isLocal, operations } = containerAt(file, name, assign);
  const verbs = new Set(operations.map(({ verb }) => verb));
  if (
    isLocal &&
    (/deque/i.test(code.source(made)) || (made.tag === 'set' && verbs.has('add') && verbs.has('find')))
  ) {
    return undefined;
  }
  // A class of that name that takes more than a size is something else.
  if (made.tag === 'queue' && /Queue\((?!\)|maxsize|\d)/.test(code.source(made))) return undefined;
  const [topic, weight] = choice;
  const clues = (): Clue[] => operationClues(file, containerAt(file, name, assign), assign);
  return { topic, site: assign, slots: { name }, weight, identity: [name], clues };
}

function lastItemAt(file: AnalyzedFile, index: Span, items: Span, position: Span): Finding | undefined {
  const { code } = file;
  const name = code.inline(items);
  const key = code.inline(position).replaceAll(' ', '');
  if (![`-1`, `${name}.length-1`, `len(${name})-1`, `${name}.len()-1`].includes(key)) return undefined;
  const scope = scopeOf(code, index);
  const isShared =
    isField(file, name, index) || code.all('imported').some((other) => code.source(other) === name);
  if (!scope || !isShared) return undefined;
  // What the function has just added is plainly there, and plainly the last.
  const earlier = operationsIn(file, { from: scope.body.from, to: index.from });
  if (earlier.some(({ path, verb }) => path === name && verb === 'add')) return undefined;
  if (assignsTo(code, scope, name)) return undefined;
  return {
    topic: 'data.last',
    site: index,
    slots: { name },
    weight: 40,
    identity: [name],
    clues: () => operationClues(file, containerAt(file, name, index), index),
  };
}

function operationClues(
  file: AnalyzedFile,
  { operations, declaration, uses }: Container,
  site: Span,
): Clue[] {
  const { start, end } = file.code.rangeOf(site);
  const isElsewhere = ({ from }: Span): boolean =>
    file.code.lineOf(from) < start || file.code.lineOf(from) > end;
  const quote = (label: Clue['label'], verb: Operation['verb']): Clue[] =>
    codeClues(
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
  return [
    ...quote('added', 'add'),
    ...quote('removed', 'remove'),
    ...quote('used', 'find'),
    ...codeClues(file, 'used', reads),
    ...codeClues(file, 'set', declaration ? [declaration] : []),
  ];
}
