import type { IndexConstruct } from './index-facts';
import type { Definition, IndexedFile } from './indexed-file';
import { languageOf } from './languages/languages';
import { isTypeParameter } from './resolve/read-type';
import { scopeOf } from './resolve/scopes';

/** Where methods can share a name: those that take as many arguments, without those that a nearer one overrides. */
export function overloadsFor(
  nearestFirst: readonly Definition[],
  file: IndexedFile,
  call: IndexConstruct<'call'>,
): readonly Definition[] {
  const count = languageOf(file).hasOverloads && file.exactly(call, 'counted')?.arguments.length;
  if (count === undefined) return nearestFirst;
  const fitting = nearestFirst.filter((each) => {
    if (each.kind === 'type') return true;
    const parameters = parametersOf(each);
    return parameters.at(-1)?.tag === 'rest' ? count >= parameters.length - 1 : count === parameters.length;
  });
  return fitting.filter(
    (base, index) =>
      !fitting.slice(0, index).some((each) => each.parent !== base.parent && hasParametersOf(base, each)),
  );
}

/** Whether the method's parameters have the types of the base's, so that it overrides that one. */
export function hasParametersOf(base: Definition, method: Definition): boolean {
  const [theirs, own] = [typeNamesOf(base), typeNamesOf(method)];
  return (
    theirs.length === own.length && theirs.every((name, at) => name === own[at] || isTypeParameter(name))
  );
}

function typeNamesOf(definition: Definition): string[] {
  const withoutPackageOrArguments = (type: string): string => type.replace(/<[^]*>|\w+\./g, '');
  return parametersOf(definition).map(({ type }) =>
    type ? withoutPackageOrArguments(definition.file.source(type)) : '',
  );
}

function parametersOf(definition: Definition): IndexConstruct<'binding'>[] {
  return [...scopeOf(definition).names.values()]
    .flat()
    .flatMap((each) => (each.kind === 'variable' ? each.binding : []))
    .filter(({ tag }) => tag === 'parameter' || tag === 'rest');
}
