import { groupBy } from '../../group-by';
import type { FileSet } from '../file-set';
import type { IndexedFile } from '../indexed-file';
import { noPackage, type LanguageRules, type Module } from './language';

export const java: LanguageRules = {
  hasImplicitSelf: true,
  hasOverloads: true,
  constructorOf: (type) => type,
  selfNames: new Map([
    ['this', 'instance'],
    ['super', 'super'],
  ]),
  callsOwnConstructors: true,
  module: (files, _importer, specifier) => packageNamed(files, specifier),
  packageOf: (files, file) => packageNamed(files, packageNameOf(file)) ?? noPackage(),

  /** The package ends where the first type's name begins. */
  imports({ module, tag }) {
    const names = module.split('.');
    const firstType = names.findIndex((name) => /^\p{Lu}/u.test(name));
    const path = firstType < 0 ? [] : names.splice(firstType);
    return [{ name: tag === 'all' ? '*' : (path.at(-1) ?? ''), module: names.join('.'), path }];
  },
};

function packageNamed(files: FileSet, name: string): Module | undefined {
  const packages = files.table('java packages', () =>
    groupBy(
      files.all.filter(({ language }) => language === 'java'),
      packageNameOf,
    ),
  );
  const found = packages.get(name);
  return found && { path: name, files: found };
}

function packageNameOf({ text }: IndexedFile): string {
  return /^package\s+([^\s;]+)/m.exec(text)?.[1] ?? '';
}
