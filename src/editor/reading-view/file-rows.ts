import { basename, dirname } from 'node:path/posix';
import * as vscode from 'vscode';
import { isWithin, relativePath, ROOT } from '../../core/files/paths';
import { groupBy } from '../../core/group-by';
import { dotted } from '../../core/notes/markdown-escaping';
import { isStarted, sumTallies } from '../../core/reading/tally';
import type { Refusal } from '../../core/refusal';
import type { Target } from '../../study/files/targets';
import { l10n } from '../common/l10n';
import { describeTally } from '../progress/tally-labels';
import { sentenceFor } from '../common/error-reporting';
import { openState, rowCommand, type Item, type Row } from '../common/tree-view';
import type { Root } from '../workspace/root';
import { stateOfFile, type CountedFile, type FileCounter } from './file-counter';
import { iconOf, rowText, type ReadingRow } from './row-style';
import { symbolRows } from './symbol-rows';

/** A row for each target, except that a target inside a tracked folder shows in that folder. */
export function targetRows(root: Root, counter: FileCounter, isOnlyRoot: boolean): Row[] {
  const { targets, tallies, unreadable } = counter;
  const rows = new RowBuilder(root, counter.isComplete);
  const isInner = ({ path }: Target): boolean =>
    targets.some((other) => other.path !== path && other.exists && isWithin(other.path, path));
  const outer = targets.filter((target) => !isInner(target));
  const loose = [...tallies.values()].filter(
    ({ path }) => !outer.some((target) => isWithin(target.path, path)),
  );
  // A long path would push the figures out of sight, so it is shown only to tell namesakes apart.
  const labelOf = ({ path }: Target): string => {
    if (path === ROOT) return root.name;
    return outer.filter((other) => basename(other.path) === basename(path)).length > 1
      ? path
      : basename(path);
  };
  const top = outer.map((target) => {
    const tally = tallies.get(target.path);
    if (target.exists && target.kind === 'folder') {
      const inside = [...tallies.values()].filter(({ path }) => isWithin(target.path, path));
      return rows.folder(target.path, labelOf(target), inside, 0);
    }
    return tally
      ? rows.file(tally, outer.length === 1)
      : rows.absent(target.path, unreadable.get(target.path));
  });
  for (const { item } of top) {
    item.contextValue = `${item.contextValue ?? ''} target`;
    if (!isOnlyRoot) item.description = `${String(item.description)} · ${root.name}`;
  }
  const refused = [...unreadable].filter(([path]) => !outer.some((target) => target.path === path));
  return [
    ...top,
    ...loose.map((tally) => rows.file(tally, false)),
    ...refused.map((each) => rows.absent(...each)),
  ];
}

class RowBuilder {
  constructor(
    private readonly root: Root,
    private readonly isComplete: boolean,
  ) {}

  folder(path: string, label: string, files: readonly CountedFile[], depth: number): ReadingRow {
    const tally = sumTallies(files);
    const started = files.filter(isStarted).length;
    const soFar = l10n.t('{0} read · {1} explained', tally.read, tally.explained);
    const details = dotted(describeTally(tally), l10n.t('{0} of {1} files started', started, files.length));
    const item = {
      ...this.item(path, this.isComplete ? details : soFar),
      ...(this.isComplete ? rowText(label, tally, depth) : { label, description: soFar }),
      contextValue: 'folder',
      iconPath: vscode.ThemeIcon.Folder,
      collapsibleState: openState(depth === 0 || started > 0),
    };
    return { uri: this.root.uriOf(path), item, children: () => this.inFolder(path, files, depth + 1) };
  }

  file(tally: CountedFile, isOpen: boolean, depth = 0): ReadingRow {
    const { path } = tally;
    const uri = this.root.uriOf(path);
    const item: Item = {
      ...this.item(path, describeTally(tally)),
      ...rowText(basename(path), tally, depth),
      contextValue: 'file',
      iconPath: iconOf(stateOfFile(tally)),
      collapsibleState: openState(isOpen),
      command: rowCommand('goToFirstUnread', uri),
    };
    const children = async (): Promise<Row[]> => {
      const { sources, progress, outlines } = this.root.study;
      const source = await sources.find(path);
      return source ? symbolRows(uri, await progress.of(source), await outlines.of(source), depth + 1) : [];
    };
    return { uri, item, children };
  }

  absent(path: string, refusal: Refusal | undefined): ReadingRow {
    const description = refusal ? sentenceFor(refusal) : l10n.t('not here now');
    const item = { ...this.item(path, description), label: path, description };
    return { uri: this.root.uriOf(path), item: { ...item, iconPath: new vscode.ThemeIcon('circle-slash') } };
  }

  /** Lists a folder, started entries first. A folder that holds only one other folder shares its row. */
  private inFolder(folder: string, files: readonly CountedFile[], depth: number): Row[] {
    const byName = groupBy(files, ({ path }) => relativePath(folder, path).split('/')[0] ?? '');
    const entries = Array.from(byName, ([name, group]) => {
      const file = group.find(({ path }) => dirname(path) === folder);
      return { name, group, file, rank: (group.some(isStarted) ? 0 : 2) + (file ? 1 : 0) };
    });
    return entries
      .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
      .map(({ group, file }) => {
        if (file) return this.file(file, false, depth);
        const path = commonFolder(group.map((each) => each.path));
        return this.folder(path, relativePath(folder, path), group, depth);
      });
  }

  private item(path: string, details: string): Item {
    return { id: `${this.root.id} ${path}`, tooltip: `${path === ROOT ? this.root.name : path}\n${details}` };
  }
}

/** The deepest folder that holds all the files. */
function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? ROOT);
  while (!paths.every((path) => isWithin(folder, path))) folder = dirname(folder);
  return folder;
}
