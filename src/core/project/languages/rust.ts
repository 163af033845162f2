import { dirname, join } from 'node:path/posix';
import { ROOT } from '../../files/paths';
import type { Span } from '../../questions/code/syntax-facts';
import type { FileSet } from '../file-set';
import type { IndexedFile } from '../indexed-file';
import { splitOutsideBrackets } from '../resolve/read-type';
import { noPackage, type Import, type LanguageRules, type Module } from './language';

const FOLDER_FILES = ['mod.rs', 'lib.rs', 'main.rs'];

export const rust: LanguageRules = {
  passesOnImports: true,
  wrapsFoundItems: true,
  packageOf: noPackage,
  selfNames: new Map([
    ['self', 'instance'],
    ['Self', 'definition'],
  ]),
  imports: ({ module }) => expand([], module),
  module: moduleNamed,
  moduleInScope: moduleNamed,
};

/** The imports of a tree such as `a::{b, c::*, d as e}`. */
function expand(above: readonly string[], tree: string): Omit<Import, 'at'>[] {
  const [, stem = '', branches, alias] =
    /^([^{]*?)(?:\{([^]*)\}|\s+as\s+(\w+))?$/.exec(tree.replace(/\/\/.*/g, '').trim()) ?? [];
  const names = [...above, ...stem.split('::').filter(Boolean)];
  if (branches !== undefined)
    return splitOutsideBrackets(branches, ',').flatMap((branch) => expand(names, branch));
  const [module = '', ...path] = names.filter(
    (name, index) => name !== '*' && (name !== 'self' || index === 0),
  );
  return [{ name: names.at(-1) === '*' ? '*' : (alias ?? path.at(-1) ?? module), module, path }];
}

function moduleNamed(files: FileSet, file: IndexedFile, name: string, at: Span): Module | undefined {
  const own = file.path.replace(/(?:(?:^|\/)(?:mod|lib|main))?\.rs$/, '') || ROOT;
  if (name === 'self' || (name === 'super' && isInInlineModule(file, at))) return moduleAt(files, own);
  if (name !== 'crate') return moduleAt(files, own)?.submodule?.(name) ?? crateNamed(files, name);
  let folder = dirname(file.path);
  while (folder !== ROOT && !files.get(`${folder}/lib.rs`) && !files.get(`${folder}/main.rs`))
    folder = dirname(folder);
  return moduleAt(files, folder);
}

function isInInlineModule(file: IndexedFile, at: Span): boolean {
  let outer = file.definitionAround(at);
  while (outer && outer.tag !== 'module') outer = outer.parent;
  return outer !== undefined;
}

function moduleAt(files: FileSet, path: string): Module | undefined {
  const file = [`${path}.rs`, ...FOLDER_FILES.map((name) => join(path, name))]
    .map((each) => files.get(each))
    .find(Boolean);
  return (
    file && {
      path,
      files: [file],
      submodule: (name) => moduleAt(files, name === 'super' ? dirname(path) : join(path, name)),
    }
  );
}

function crateNamed(files: FileSet, name: string): Module | undefined {
  const nameIn = (manifest: string): string | undefined =>
    /^name\s*=\s*"(.*?)"/m.exec(manifest)?.[1]?.replaceAll('-', '_');
  const crates = files.table(
    'crates',
    () =>
      new Map(
        files.withBasename('Cargo.toml').map(({ path, text }) => [nameIn(text), join(dirname(path), 'src')]),
      ),
  );
  const folder = crates.get(name);
  return folder === undefined ? undefined : moduleAt(files, folder);
}
