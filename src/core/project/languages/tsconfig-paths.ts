import { basename, dirname, join } from 'node:path/posix';
import { ROOT } from '../../files/paths';
import { groupBy } from '../../group-by';
import { orUndefined } from '../../or-undefined';
import type { FileSet } from '../file-set';
import type { IndexedFile } from '../indexed-file';

interface Mapping {
  readonly folder: string;
  /** It may hold one `*`, which stands for the same text in the target. */
  readonly pattern: string;
  readonly target: string;
}

const STRING = /("(?:\\.|[^"\\])*")/.source;
const COMMENT = new RegExp(`${STRING}|//.*|/\\*[^]*?\\*/`, 'g');
const TRAILING_COMMA = new RegExp(`${STRING}|,(?=\\s*[}\\]])`, 'g');

/**
 * Where `paths` and `baseUrl` may send the specifier, nearest first. Every configuration in a folder above the importer
 * counts, which covers what those extend and refer to.
 */
export function configuredPaths(files: FileSet, importer: IndexedFile, specifier: string): string[] {
  const byFolder = files.table('tsconfig paths', () =>
    groupBy(files.all.filter(isConfiguration).flatMap(mappingsIn), ({ folder }) => folder),
  );
  const paths: string[] = [];
  for (let folder = importer.path; folder !== ROOT;) {
    folder = dirname(folder);
    for (const { pattern, target } of byFolder.get(folder) ?? []) {
      const [prefix = '', suffix] = pattern.split('*');
      if (
        suffix === undefined
          ? specifier !== prefix
          : !specifier.startsWith(prefix) || !specifier.endsWith(suffix)
      )
        continue;
      const starred = specifier.slice(prefix.length, specifier.length - (suffix ?? '').length);
      paths.push(target.replace('*', () => starred));
    }
  }
  return paths;
}

function isConfiguration({ path }: IndexedFile): boolean {
  return /^[jt]sconfig.*\.json$/.test(basename(path));
}

function mappingsIn({ path, text }: IndexedFile): Mapping[] {
  const json = orUndefined((): unknown =>
    JSON.parse(text.replace(COMMENT, '$1').replace(TRAILING_COMMA, '$1')),
  );
  const { baseUrl, paths } = fieldsOf(fieldsOf(json).compilerOptions);
  const folder = dirname(path);
  const base = typeof baseUrl === 'string' ? join(folder, baseUrl) : undefined;
  const mappings = Object.entries(fieldsOf(paths)).flatMap(([pattern, targets]) =>
    [targets]
      .flat()
      .flatMap((target) =>
        typeof target === 'string' ? { folder, pattern, target: join(base ?? folder, target) } : [],
      ),
  );
  // The pattern with the longest prefix wins.
  mappings.sort((a, b) => b.pattern.search(/\*|$/) - a.pattern.search(/\*|$/));
  return base === undefined ? mappings : [...mappings, { folder, pattern: '*', target: join(base, '*') }];
}

function fieldsOf(json: unknown): Record<string, unknown> {
  return typeof json === 'object' ? { ...json } : {};
}
