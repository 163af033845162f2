import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isNoiseFile, isNoiseFolder } from '../../core/files/noise';
import { folderOf, isBelowRoot, relativePath, ROOT } from '../../core/files/paths';

interface Rules {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** Case counts on every system. Otherwise a rule for `MANIFEST` would hide a folder `manifest`. */
const OPTIONS = { allowRelativePaths: true, ignorecase: false };

/** Obeys ignore files itself, so that the list is the same with git and without. Links are not followed. */
export async function listFiles(root: string, folder: string, signal?: AbortSignal): Promise<string[]> {
  const files: string[] = [];
  const walk = async (current: string, inherited: readonly Rules[]): Promise<void> => {
    const entries = await readdir(join(root, current), { withFileTypes: true }).catch(() => []);
    const hasRules = entries.some(({ name }) => name === '.gitignore');
    const outer = inherited.map((each) => admitting(each, current));
    const rules = hasRules ? [...outer, ...(await rulesIn(root, current, '.gitignore'))] : outer;
    for (const entry of entries) {
      if (signal?.aborted) return;
      const path = current === ROOT ? entry.name : `${current}/${entry.name}`;
      if (!isBelowRoot(path)) continue;
      if (entry.isFile() && !isNoiseFile(path) && !isIgnored(rules, path, '')) files.push(path);
      if (entry.isDirectory() && !isNoiseFolder(entry.name) && !isIgnored(rules, path, '/'))
        await walk(path, rules);
    }
  };

  const above = await rulesAbove(root, folder);
  // A reader who tracks an ignored folder, such as an installed package, wants what is in it.
  await walk(folder, folder !== ROOT && isIgnored(above, folder, '/') ? [] : above);
  return files.sort();
}

async function rulesAbove(root: string, folder: string): Promise<Rules[]> {
  if (folder === ROOT) return rulesIn(root, ROOT, '.git/info/exclude');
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
