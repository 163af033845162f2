import type { Span } from '../../questions/code/syntax-facts';
import type { Definition, IndexedFile } from '../indexed-file';
import type { Declaration } from './scopes';
import type { Values } from './value';

/** How a name is used. Some languages have a field, a method and a type of one name. */
export type Use = 'value' | 'call' | 'type';

/** What looking up a name or a member needs of the resolver, which in turn needs them. */
export interface Evaluator {
  lookUp(file: IndexedFile, at: Span, name: string, use: Use): Values;
  declared(declaration: Declaration, use: Use): Values;
  typeAt(file: IndexedFile, annotation: Span): Values;
  returnedBy(definition: Definition): Values;
}

/** Of the declarations of one name, those that the use can mean. A function stands for its stubs. */
export function meantBy(declarations: readonly Declaration[], use: Use): readonly Declaration[] {
  if (declarations.length < 2) return declarations;
  const preferring = (
    among: readonly Declaration[],
    passes: (each: Declaration) => boolean,
  ): readonly Declaration[] => (among.some(passes) ? among.filter(passes) : among);
  const isType = (each: Declaration): boolean =>
    each.kind === 'variable'
      ? each.binding.tag === 'alias'
      : each.kind === 'definition' && each.definition.kind === 'type';
  const isFunction = (each: Declaration): boolean =>
    each.kind === 'definition' && each.definition.kind === 'function';
  const fitting = preferring(
    declarations,
    {
      type: isType,
      call: isFunction,
      value: (each: Declaration) => !isFunction(each) && !(each.kind === 'variable' && isType(each)),
    }[use],
  );
  const typed = preferring(fitting, (each) => each.kind === 'variable' && each.binding.type !== undefined);
  return preferring(typed, (each) => each.kind !== 'definition' || !each.definition.isStub);
}
