import { lstatSync, readdirSync } from 'node:fs';
import { lstat, readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import ignore, { type Ignore } from 'ignore';
import { isNoiseFile, isNoiseFolder } from '../../core/files/skipped-files';
import { isBelowRoot, relativePath, ROOT } from '../../core/files/paths';
import { isRepository, type Git } from '../git/git-client';
import { lsFiles, type NameTree } from '../git/ls-files';

interface Entry {
  readonly name: string;
  readonly path: string;
  readonly kind: 'file' | 'folder';
}

interface IgnoreRules {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** The thread gets a turn after this many entries, so that a large project does not block the editor. */
const ENTRIES_PER_TURN = 1000;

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
  let sinceTurn = 0;

  const read = async (current: string): Promise<Map<string, Entry>> => {
    if (sinceTurn >= ENTRIES_PER_TURN) sinceTurn = await nextTurn(0);
    const entries = entriesIn(root, current);
    sinceTurn += entries.size;
    return entries;
  };

  const list = async (top: string): Promise<void> => {
    const listing = git && (await lsFiles(git, top, signal));
    if (listing) await addListed(top, listing.names);
    // A reader who tracks an ignored folder, such as an installed package, wants what is in it.
    if (listing?.isIgnored) await walk(top, []);
    if (listing) return;
    const above = await rulesAbove(root, top);
    await walk(top, top !== ROOT && isIgnored(above, top, '/') ? [] : above);
  };

  /** Takes what is on the disk, as the disk spells it. Git's name may differ in case or in Unicode form. */
  const addListed = async (current: string, listed: NameTree): Promise<void> => {
    if (signal?.aborted) return;
    const entries = await read(current);
    for (const [name, inner] of listed) {
      const entry =
        entries.get(name) ?? [...entries.values()].find((each) => foldCase(each.name) === foldCase(name));
      if (entry?.kind === 'file' && !isNoiseFile(entry.path)) files.add(entry.path);
      if (entry?.kind !== 'folder' || isNoiseFolder(name)) continue;
      if (inner.size > 0) await addListed(entry.path, inner);
      else if (isRepository(root, entry.path)) await list(entry.path);
    }
  };

  const walk = async (current: string, inherited: readonly IgnoreRules[]): Promise<void> => {
    const entries = await read(current);
    const hasRules = entries.has('.gitignore');
    const outer = inherited.map((each) => withExceptionFor(each, current));
    const rules = hasRules ? [...outer, ...(await rulesIn(root, current, '.gitignore'))] : outer;
    for (const { name, path, kind } of entries.values()) {
      if (signal?.aborted) return;
      if (kind === 'file' && !isNoiseFile(path) && !isIgnored(rules, path, '')) files.add(path);
      if (kind === 'folder' && !isNoiseFolder(name) && !isIgnored(rules, path, '/'))
        await (isRepository(root, path) ? list(path) : walk(path, rules));
    }
  };

  await list(folder);
  return [...files].sort();
}

/** The folder's files and subfolders by name. It reads synchronously, which is quicker for many small folders. */
function entriesIn(root: string, folder: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  try {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const { name } = entry;
      const path = folder === ROOT ? name : `${folder}/${name}`;
      // On Windows every reparse point is listed as a link, and OneDrive's files and folders are such.
      const stats =
        entry.isFile() || entry.isDirectory()
          ? entry
          : lstatSync(join(root, path), { throwIfNoEntry: false });
      if (isBelowRoot(path) && (stats?.isFile() || stats?.isDirectory()))
        entries.set(name, { name, path, kind: stats.isFile() ? 'file' : 'folder' });
    }
  } catch {
    // A folder that cannot be read has nothing to list.
  }
  return entries;
}

function foldCase(name: string): string {
  return name.normalize().toLowerCase();
}

async function rulesAbove(root: string, folder: string): Promise<IgnoreRules[]> {
  if (folder === ROOT || isRepository(root, folder)) return rulesIn(root, folder, '.git/info/exclude');
  const parent = posix.dirname(folder);
  return [...(await rulesAbove(root, parent)), ...(await rulesIn(root, parent, '.gitignore'))];
}

async function rulesIn(root: string, folder: string, name: string): Promise<IgnoreRules[]> {
  const file = join(root, folder, name);
  try {
    if (!(await lstat(file)).isFile()) return [];
    return [{ folder, patterns: ignore(OPTIONS).add(await readFile(file, 'utf8')) }];
  } catch {
    return [];
  }
}

/** Exempts a folder that a deeper ignore file has taken back from the outer rules, which would ignore all in it. */
function withExceptionFor(rules: IgnoreRules, folder: string): IgnoreRules {
  const way = `${relativePath(rules.folder, folder)}/`;
  if (folder === rules.folder || !rules.patterns.ignores(way)) return rules;
  const exception = `!/${way.replace(/[*?[\]]/g, '\\$&')}`;
  return { ...rules, patterns: ignore(OPTIONS).add(rules.patterns).add(exception) };
}

/** The deepest ignore file that has a rule for the path decides. */
function isIgnored(rules: readonly IgnoreRules[], path: string, suffix: '' | '/'): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(relativePath(folder, path) + suffix);
    if (ignored || unignored) return ignored;
  }
  return false;
}
