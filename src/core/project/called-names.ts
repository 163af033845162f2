import type { CallTargets } from './call-targets';
import type { FileSet } from './file-set';
import type { Definition, IndexedFile } from './indexed-file';
import { languageOf } from './languages/languages';
import type { Declaration } from './resolve/declarations';
import type { Resolver } from './resolve/resolver';
import { ownConstructs, scopesOf } from './resolve/scopes';

/**
 * Every name by which a call can reach the definition: its own, and those of the imports, variables and types that
 * lead to it. Finding its callers then takes only the calls of those names, and not all of the project's.
 */
export function namesOf(
  definition: Definition,
  { files, resolver, targets }: { files: FileSet; resolver: Resolver; targets: CallTargets },
): string[] {
  const language = languageOf(definition.file);
  const owner = resolver.members.ownerOf(definition);
  const isConstructor = owner !== undefined && language.constructorOf?.(owner.name) === definition.name;
  const names = new Set([definition.name]);
  if (isConstructor) names.add(owner.name);
  // Within a type, `cls()` and `super()` construct it too.
  const selfNames =
    isConstructor || definition.kind === 'type' ? [...(language.selfNames?.keys() ?? [])] : [];
  const leadsThere = (declaration: Declaration): boolean =>
    resolver.declared([declaration], 'call').some((value) => targets.runBy(value).includes(definition));

  for (const name of names) {
    for (const file of filesMentioning(files, definition, name === 'default' ? [''] : [name])) {
      for (const scope of scopesOf(file).all) {
        for (const [alias, declarations] of scope.names) {
          if (names.has(alias)) continue;
          if (declarations.some((each) => mentions(each, name) && leadsThere(each))) names.add(alias);
        }
      }
    }
  }
  return [...names, ...selfNames];
}

/** The files of the definition's language whose text has one of the words. */
export function filesMentioning(files: FileSet, like: Definition, words: readonly string[]): IndexedFile[] {
  return files.all.filter(
    ({ language, text }) => language === like.file.language && words.some((word) => text.includes(word)),
  );
}

function mentions(declaration: Declaration, name: string): boolean {
  const { file } = declaration;
  if (declaration.kind === 'import') return (declaration.imported.path.at(-1) ?? 'default') === name;
  if (declaration.kind === 'definition') {
    const { definition } = declaration;
    const bases = definition.kind === 'type' ? ownConstructs(definition, 'base') : [];
    return bases.some((base) => file.source(base).includes(name));
  }
  const { type, value, member } = declaration.binding;
  if (value && name === 'default' && file.exactly(value, 'module')) return true;
  return [type, member, value].some((part) => part && file.source(part).includes(name));
}
