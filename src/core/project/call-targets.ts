import { dirname } from 'node:path/posix';
import { wordsOf } from '../questions/code/words';
import type { FileSet } from './file-set';
import type { IndexConstruct } from './index-facts';
import type { Definition, IndexedFile } from './indexed-file';
import { languageOf } from './languages/languages';
import { splitName, type Resolver } from './resolve/resolver';
import { scopesOf } from './resolve/scopes';
import type { Value } from './resolve/value';

/** A name that more methods share says too little about a receiver of unknown type. */
const MOST_GUESSES = 5;

/** What the call reaches in the project. It is certain if its names and types leave just one definition. */
export function callTargets(
  files: FileSet,
  resolver: Resolver,
  file: IndexedFile,
  call: IndexConstruct<'call'>,
): { targets: Definition[]; isCertain: boolean } {
  const language = languageOf(file);
  const functionsIn = (value: Value): Definition[] => {
    if (value.kind === 'module') return resolver.membersOf([value], 'default', 'call').flatMap(functionsIn);
    if (!('definition' in value)) return [];
    const { definition } = value;
    if (definition.kind === 'function') return [definition];
    if (value.kind === 'instance' && !language.hasImplicitSelf) return [];
    const lineage = resolver.members.lineageOf(definition).slice(value.kind === 'super' ? 1 : 0);
    // In Python, `super()` alone runs nothing.
    if (value.kind === 'super' && language.assignmentDeclares) return [];
    for (const type of language.hasOverloads ? lineage.slice(0, 1) : lineage) {
      const constructors = resolver.members
        .declaredIn(type, language.constructorOf?.(type.name) ?? '')
        .flatMap((each) => (each.kind === 'definition' ? each.definition : []));
      if (constructors.length > 0) return language.hasOverloads ? constructors : constructors.slice(-1);
    }
    return lineage.slice(0, 1);
  };

  const values = resolver.valueOf(file, call.callee, 'call');
  const reached = values.map(functionsIn);
  const found = [...new Set(reached.flat())];
  const targets = language.hasOverloads ? overloadsFor(found, call) : found;
  if (targets.length > 0)
    return { targets, isCertain: targets.length === 1 && reached.every(({ length }) => length > 0) };
  const isOpen = values.length === 0 || values.some(({ kind }) => kind === 'unknown');
  const { name, receiver } = splitName(file, call.callee) ?? {};
  return {
    targets: isOpen && name && receiver ? guesses(files, file, file.source(name)) : [],
    isCertain: false,
  };
}

export function countParameters(definition: Definition): number {
  const declared = [...scopesOf(definition.file).of(definition).names.values()].flat();
  return declared.filter((each) => each.kind === 'variable' && each.binding.tag === 'parameter').length;
}

/** Those that take as many arguments, without those that a nearer one overrides. */
function overloadsFor(nearestFirst: readonly Definition[], call: IndexConstruct<'call'>): Definition[] {
  const isVariadic = ({ file, from, signatureEnd }: Definition): boolean =>
    file.text.slice(from, file.offsetOf(signatureEnd + 1)).includes('...');
  const fitting = nearestFirst.filter(
    (each) => each.kind === 'type' || countParameters(each) === call.arguments.length || isVariadic(each),
  );
  return fitting.filter(({ parent }) => parent === fitting[0]?.parent);
}

/** The methods of that name whose type the file mentions or stands beside, or else all of them if the name is telling. */
function guesses(files: FileSet, file: IndexedFile, name: string): Definition[] {
  const methods = files
    .definitionsNamed(name)
    .filter(
      (each) =>
        each.kind === 'function' &&
        each.qualifiedName !== name &&
        each.file.language === file.language &&
        (each.file.role === 'source' || each.file === file),
    );
  const near = methods.filter(
    (each) =>
      dirname(each.file.path) === dirname(file.path) ||
      file.text.includes(each.qualifiedName.split('.').at(-2) ?? name),
  );
  const chosen = near.length > 0 || wordsOf(name).length < 2 ? near : methods;
  return chosen.length <= MOST_GUESSES ? chosen : [];
}
