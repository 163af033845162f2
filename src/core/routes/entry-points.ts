import { dirname, join } from 'node:path/posix';
import { groupBy } from '../group-by';
import { orUndefined } from '../or-undefined';
import type { Definition, IndexedFile } from '../project/indexed-file';
import { scopesOf } from '../project/resolve/scopes';
import { mentionsOf } from './docs-mentions';
import { weightOf, type FunctionGraph } from './function-graph';

const RUNS_AS_PROGRAM = /^#!\/|^if __name__ == .__main__.:/m;
const PYTHON_SCRIPTS = /^\[(?:project\.(?:gui-)?scripts|tool\.poetry\.scripts)\][^[]*/gm;
const BUILD_FOLDER = /^(?:\.\/)?(?:(?:dist\w*|build|out|lib|esm|cjs)\/)*/;
const USE = { example: 1, readme: 2, docs: 0.5, test: 0.25, exported: 2 };

/** Where a project starts, by what its manifests and its own users say. */
export class EntryPoints {
  /** The functions with which a program starts. */
  readonly programs = new Set<Definition>();
  private readonly exported = new Set<Definition>();

  constructor(private readonly graph: FunctionGraph) {
    const { files } = graph.project;
    const commands = new Set<IndexedFile>();
    for (const manifest of files.withBasename('package.json')) {
      const { bin, main, exports } =
        orUndefined(() => JSON.parse(manifest.text) as Record<string, unknown> | null) ?? {};
      for (const file of this.sourcesOf(manifest, bin)) commands.add(file);
      for (const file of this.sourcesOf(manifest, [main, exports])) this.addExports(file);
    }
    for (const file of files.withBasename('__init__.py'))
      if (!files.get(join(dirname(file.path), '../__init__.py'))) this.addExports(file);
    for (const { text } of files.withBasename('pyproject.toml')) {
      for (const [, module = '', name = ''] of (text.match(PYTHON_SCRIPTS) ?? [])
        .join('')
        .matchAll(/([\w.]+):(\w+)/g)) {
        const isIt = ({ path }: IndexedFile): boolean =>
          `/${path.replace(/(\/__init__)?\.py$/, '')}`.endsWith(`/${module.replaceAll('.', '/')}`);
        for (const fn of files.all.filter(isIt).flatMap((file) => this.functionsNamed(file, name)))
          this.programs.add(fn);
      }
    }
    for (const file of files.all)
      if (file.role === 'source' && (file.path.endsWith('__main__.py') || RUNS_AS_PROGRAM.test(file.text)))
        commands.add(file);
    for (const fn of graph.functions) {
      const isMain = fn.name === 'main' && (fn.qualifiedName === 'main' || fn.file.language === 'java');
      if (isMain || graph.usesOf(fn).some(({ file, isCertain }) => isCertain && commands.has(file)))
        this.programs.add(fn);
    }
  }

  /** How much the project's examples, docs, exports and tests offer the function to its users. */
  useOf(fn: Definition): number {
    const files = new Map<string, number>();
    for (const each of this.graph.usesOf(fn)) {
      const { file } = each;
      const use =
        weightOf(each) * (file.role === 'example' ? USE.example : file.role === 'test' ? USE.test : 0);
      files.set(file.path, Math.max(use, files.get(file.path) ?? 0));
    }
    for (const [path, { length }] of groupBy(mentionsOf(this.graph, fn), (mention) => mention.path))
      files.set(path, Math.sqrt(length) * (/^readme/i.test(path) ? USE.readme : USE.docs));
    return [...files.values()].reduce((sum, use) => sum + use, this.exported.has(fn) ? USE.exported : 0);
  }

  private addExports(file: IndexedFile): void {
    for (const name of scopesOf(file).top.names.keys())
      for (const fn of name.startsWith('_') ? [] : this.functionsNamed(file, name)) this.exported.add(fn);
  }

  private functionsNamed(file: IndexedFile, name: string): Definition[] {
    const end = { from: file.text.length, to: file.text.length };
    return this.graph.project.resolver
      .lookUp(file, end, name, 'call')
      .flatMap((value) =>
        value.kind === 'definition' && this.graph.functions.has(value.definition) ? value.definition : [],
      );
  }

  /** The files that a field of a `package.json` names, or that those are built from. */
  private sourcesOf(manifest: IndexedFile, field: unknown): IndexedFile[] {
    if (typeof field === 'object')
      return Object.values(field ?? {}).flatMap((each) => this.sourcesOf(manifest, each));
    if (typeof field !== 'string') return [];
    const stem = field.replace(BUILD_FOLDER, '').replace(/\.\w+$/, '');
    const found = ['src', 'source', 'lib', '.']
      .flatMap((folder) =>
        ['ts', 'tsx', 'mts', 'js', 'mjs', 'cjs'].map((extension) =>
          join(dirname(manifest.path), folder, `${stem}.${extension}`),
        ),
      )
      .flatMap((path) => this.graph.project.files.get(path) ?? []);
    return found.slice(0, 1);
  }
}
