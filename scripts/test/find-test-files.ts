import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../folders';

/**
 * The files in `folder` that end in `suffix` and whose path holds one of `names`, or all of them when there
 * are no names. Paths are relative to the root, with forward slashes. Finding nothing is an error.
 */
export function testFiles(folder: string, suffix: string, names: string[]): string[] {
  const all = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(suffix))
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
  if (all.length === 0) throw new Error(`${folder} has no *${suffix} file.`);
  const matches = (file: string, name: string): boolean =>
    file.slice(0, -suffix.length).includes(name) ||
    `/${folder}/${file}`.endsWith(`/${name.replaceAll('\\', '/')}`);
  const unknown = names.find((name) => !all.some((file) => matches(file, name)));
  if (unknown !== undefined)
    throw new Error(`No file in ${folder} matches "${unknown}". It has: ${all.join(', ')}.`);
  return all
    .filter((file) => names.length === 0 || names.some((name) => matches(file, name)))
    .map((file) => `${folder}/${file}`);
}
