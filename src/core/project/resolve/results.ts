// What calls give back. A function or a type that is given back counts as unknown, which `namesOf` relies on.
import type { IndexConstruct } from '../index-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import { languageOf } from '../languages/languages';
import type { Evaluator } from './evaluator';
import { FINDS_ITEM, KEEPS_ITEMS, MAKES_LIBRARY_VALUE, UNWRAPS_ITEM } from './library-names';
import { ownConstructs } from './scopes';
import { splitName } from './split-name';
import { EXTERNAL, UNKNOWN, withoutDefinitions, type Value, type Values } from './value';

export function resultOfCall(evaluator: Evaluator, file: IndexedFile, call: IndexConstruct<'call'>): Values {
  const parts = splitName(file, call.callee);
  const name = parts ? file.source(parts.name) : '';
  if (!parts?.receiver) return resultOf(evaluator, evaluator.valueOf(file, call.callee, 'call'), name);
  return evaluator.valueOf(file, parts.receiver).flatMap((receiver) => {
    if (receiver.kind !== 'external' || !receiver.items) return resultOfMethod(evaluator, receiver, name);
    if (KEEPS_ITEMS.has(name) || (FINDS_ITEM.has(name) && languageOf(file).wrapsFoundItems)) return receiver;
    return FINDS_ITEM.has(name) || UNWRAPS_ITEM.has(name) ? evaluator.itemsOf([receiver]) : UNKNOWN;
  });
}

/** What the function's signature declares, or else what its body returns. */
export function resultOfFunction(evaluator: Evaluator, definition: Definition): Values {
  const { file } = definition;
  const [declared] = ownConstructs(definition, 'returns');
  if (declared) return withoutDefinitions(evaluator.typeAt(file, declared));
  const results = ownConstructs(definition, 'result');
  if (results.length === 0) return UNKNOWN;
  return withoutDefinitions(results.flatMap((result) => evaluator.valueOf(file, result)));
}

/** What Python's `with` gives its variable. A generator that is made a context manager gives what it yields. */
export function resultOfEntering(evaluator: Evaluator, managers: Values): Values {
  return managers.flatMap((manager) => {
    if (manager.kind === 'external') return manager.items ? evaluator.itemsOf([manager]) : EXTERNAL;
    const isDefined = (name: string): boolean =>
      evaluator.membersOf([manager], name, 'call').some(({ kind }) => kind === 'definition');
    const name = ['__enter__', '__aenter__'].find(isDefined);
    return name ? resultOfMethod(evaluator, manager, name) : UNKNOWN;
  });
}

function resultOfMethod(evaluator: Evaluator, receiver: Value, name: string): Values {
  return resultOf(evaluator, evaluator.membersOf([receiver], name, 'call'), name, receiver);
}

function resultOf(evaluator: Evaluator, callees: Values, name: string, receiver?: Value): Values {
  // A method that returns its own receiver keeps that one's type, which may be a subtype.
  const onReceiver = (result: Value): Value => {
    if (result.kind !== 'instance' || !result.isSelf) return result;
    const own = receiver && 'definition' in receiver && receiver.definition.kind === 'type' && receiver;
    return own ? { ...own, kind: 'instance' } : { kind: 'instance', definition: result.definition };
  };
  return callees.flatMap((callee): Values => {
    if (callee.kind === 'super') return [callee];
    if (callee.kind === 'external') return MAKES_LIBRARY_VALUE.test(name) ? EXTERNAL : UNKNOWN;
    if (callee.kind !== 'definition') return UNKNOWN;
    if (callee.definition.kind === 'type') return [{ ...callee, kind: 'instance' }];
    return evaluator.returnedBy(callee.definition).map(onReceiver);
  });
}
