import { lstatSync, type Stats } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isNoiseFile, isNoiseFolder } from '../../core/files/noise';
import { baseName, folderOf, isBelowRoot, relativePath, ROOT } from '../../core/files/paths';
import { breathe } from '../breathing';
import { isRepository, type Git } from '../git/git';
import { listingOf } from '../git/listing';
import { pathWithin } from './root';

interface Rules {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** Case counts on every system. Otherwise a rule for `MANIFEST` would hide a folder `manifest`. */
const OPTIONS = { allowRelativePaths: true, ignorecase: false };

/**
 * The project's files in the folder, sorted. Git says which they are. Without `git`, or where it gives no answer,
 * the folders are walked and their ignore files obeyed. Links are not followed.
 */
export async function listFiles(
  root: string,
  folder: string,
  signal?: AbortSignal,
  git?: Git,
): Promise<string[]> {
  const files = new Set<string>();

  const list = async (top: string): Promise<void> => {
    const listing = git && (await listingOf(git, top, signal));
    if (listing) await take(top, listing.paths);
    // A reader who tracks an ignored folder, such as an installed package, wants what is in it.
    if (listing?.isIgnored) await walk(top, []);
    if (listing) return;
    const above = await rulesAbove(root, top);
    await walk(top, top !== ROOT && isIgnored(above, top, '/') ? [] : above);
  };

  const take = async (top: string, paths: readonly string[]): Promise<void> => {
    for (const listed of paths) {
      await breathe();
      if (signal?.aborted) return;
      if (listed === top || relativePath(top, folderOf(listed)).split('/').some(isNoiseFolder)) continue;
      const path = isBelowRoot(listed) && spellingOnDisk(root, listed);
      if (!path) continue;
      const stats = statsOf(root, path);
      if (stats?.isFile() && !isNoiseFile(path)) files.add(path);
      if (stats?.isDirectory() && !isNoiseFolder(baseName(path)) && isRepository(root, path))
        await list(path);
    }
  };

  const walk = async (current: string, inherited: readonly Rules[]): Promise<void> => {
    const entries = await readdir(join(root, current), { withFileTypes: true }).catch(() => []);
    const hasRules = entries.some(({ name }) => name === '.gitignore');
    const outer = inherited.map((each) => admitting(each, current));
    const rules = hasRules ? [...outer, ...(await rulesIn(root, current, '.gitignore'))] : outer;
    for (const entry of entries) {
      if (signal?.aborted) return;
      const path = current === ROOT ? entry.name : `${current}/${entry.name}`;
      if (!isBelowRoot(path)) continue;
      // On Windows every reparse point is listed as a link, and OneDrive's files and folders are such.
      const kind = entry.isFile() || entry.isDirectory() ? entry : statsOf(root, path);
      if (kind?.isFile() && !isNoiseFile(path) && !isIgnored(rules, path, '')) files.add(path);
      if (kind?.isDirectory() && !isNoiseFolder(entry.name) && !isIgnored(rules, path, '/'))
        await (isRepository(root, path) ? list(path) : walk(path, rules));
    }
  };

  await list(folder);
  return [...files].sort();
}

/** Git's name for a file can differ from the disk's in case or in Unicode form. Undefined if a link leads to it. */
function spellingOnDisk(root: string, path: string): string | undefined {
  const real = pathWithin(root, join(root, path));
  return real?.normalize().toLowerCase() === path.normalize().toLowerCase() ? real : undefined;
}

function statsOf(root: string, path: string): Stats | undefined {
  try {
    return lstatSync(join(root, path));
  } catch {
    return undefined;
  }
}

async function rulesAbove(root: string, folder: string): Promise<Rules[]> {
  if (folder === ROOT || isRepository(root, folder)) return rulesIn(root, folder, '.git/info/exclude');
  const parent = folderOf(folder);
  return [...(await rulesAbove(root, parent)), ...(await rulesIn(root, parent, '.gitignore'))];
}

async function rulesIn(root: string, folder: string, name: string): Promise<Rules[]> {
  const file = join(root, folder, name);
  try {
    if (!(await lstat(file)).isFile()) return [];
    return [{ folder, patterns: ignore(OPTIONS).add(await readFile(file, 'utf8')) }];
  } catch {
    return [];
  }
}

/** For a folder that a deeper ignore file took back. Rules that ignore it would still ignore all that is in it. */
function admitting(rules: Rules, folder: string): Rules {
  const way = `${relativePath(rules.folder, folder)}/`;
  if (folder === rules.folder || !rules.patterns.ignores(way)) return rules;
  const exception = `!/${way.replace(/[*?[\]]/g, '\\$&')}`;
  return { ...rules, patterns: ignore(OPTIONS).add(rules.patterns).add(exception) };
}

/** The deepest ignore file that speaks of the path decides. */
function isIgnored(rules: readonly Rules[], path: string, suffix: '' | '/'): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(relativePath(folder, path) + suffix);
    if (ignored || unignored) return ignored;
  }
  return false;
}
