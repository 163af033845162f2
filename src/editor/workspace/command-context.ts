import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import type { LineRange } from '../../core/text/line-range';
import type { Passage, Source } from '../../core/text/source';
import { rangeIn } from '../../study/files/sources';
import { activeView, visibleViews, type FileView } from '../common/file-view';
import { withoutIcons } from '../common/escape-text';
import { l10n } from '../common/l10n';
import { pick } from '../common/prompts';
import type { Root } from './root';
import type { RootFile, Studies } from './studies';

/** The active editor's file, cursor and selections. */
export interface EditorSelection {
  readonly root: Root;
  readonly view: FileView;
  readonly source: Source;
  readonly cursor: number;
  /** The lines of each selection, or of each bare cursor. The first is the primary one. */
  readonly ranges: readonly [LineRange, ...LineRange[]];
  readonly hasSelection: boolean;
}

/** A tree row or any other argument that stands for a file or a folder. */
export interface HasUri {
  readonly uri: vscode.Uri;
}

/** Refuses a file outside `within`, if that is given. */
export async function currentSelection(
  studies: Studies,
  within?: Root,
  view = viewForCommand(),
): Promise<EditorSelection> {
  const { root, path } = await studies.fileOf(view.file.uri);
  if (within && within !== root)
    throw new Refusal('This belongs to {0}. Select lines in that project.', within.name);
  const source = await root.study.sources.get(path);
  if (view.isInEmptyCell) throw new Refusal('This cell is empty. Go to one that has lines.');
  if (source.cells && 'getText' in view.file)
    throw new Refusal('Peruse reads a notebook by its cells. Open {0} in the notebook editor.', path);
  // The editor shows one more line after a final newline.
  const last = rangeIn(source).end;
  const inText = ({ start, end }: LineRange): LineRange => ({
    start: Math.min(start, last),
    end: Math.min(end, last),
  });
  const [first, ...more] = view.ranges;
  return {
    root,
    view,
    source,
    cursor: Math.min(view.cursor, last),
    ranges: [inText(first), ...more.map(inText)],
    hasSelection: view.hasSelection,
  };
}

/** The selection or, with none, the function at the cursor. */
export async function selectedPassage(selection: EditorSelection): Promise<Passage> {
  const { root, source, cursor, ranges, hasSelection } = selection;
  return hasSelection ? { source, range: ranges[0] } : root.study.asking.around(source, cursor);
}

/** What a menu handed the command, or else the active file. */
export function fileForCommand(studies: Studies, given?: vscode.Uri | HasUri): Promise<RootFile> {
  const uri = given instanceof vscode.Uri ? given : given?.uri;
  return studies.fileOf(uri ?? viewForCommand().file.uri);
}

/** The only root, or the active file's, or the one that the reader picks. */
export async function rootForCommand(studies: Studies): Promise<Root> {
  await studies.ready;
  const { roots } = studies;
  if (!roots[0]) throw new Refusal('Peruse keeps its journal in a folder. Open a folder first.');
  const root = roots.length === 1 ? roots[0] : studies.activeFile?.root;
  if (root) return root;
  const items = roots.map((root) => ({
    label: withoutIcons(root.name),
    description: withoutIcons(root.id),
    root,
  }));
  return (await pick(items, l10n.t('Which project?'))).root;
}

/** The root with this id, else the only one in which something is tracked, else that of `rootForCommand`. */
export async function trackedRoot(studies: Studies, id?: unknown): Promise<Root> {
  await studies.ready;
  return typeof id === 'string'
    ? studies.rootWithId(id)
    : rootWhere(studies, ({ study }) => !study.targets.isEmpty);
}

/** The only root that has a route, else that of `rootForCommand`. */
export function rootWithRoute(studies: Studies): Promise<Root> {
  return rootWhere(studies, ({ study }) => study.plan.saved().length > 0);
}

/** The only root that fits, else that of `rootForCommand`. */
export async function rootWhere(studies: Studies, fits: (root: Root) => boolean): Promise<Root> {
  await studies.ready;
  const [only, another] = studies.roots.filter(fits);
  return only && !another ? only : rootForCommand(studies);
}

/** While a page such as the walkthrough has the focus, commands apply to the file beside it. */
export function viewForCommand(): FileView {
  const view = activeView() ?? visibleViews().find(({ file }) => file.uri.scheme === 'file');
  if (!view) throw new Refusal('No text file is open. Open the file that you want to read.');
  return view;
}
