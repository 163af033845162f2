import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { Refusal } from '../../core/refusal';
import type { LineRange } from '../../core/text/line-range';
import type { Passage, Source } from '../../core/text/source';
import { rangeIn } from '../../study/files/sources';
import { lineOf, selectedLines } from '../common/line-numbers';
import { withoutIcons } from '../common/escape-text';
import type { Root } from './root';
import type { RootFile, Studies } from './studies';

/** The active editor's file, cursor and selections. */
export interface EditorSelection {
  readonly root: Root;
  readonly editor: vscode.TextEditor;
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
export async function currentSelection(studies: Studies, within?: Root): Promise<EditorSelection> {
  const editor = activeEditor();
  const { root, path } = await studies.fileOf(editor.document.uri);
  if (within && within !== root)
    throw new Refusal('This belongs to {0}. Select lines in that project.', within.name);
  const source = await root.study.sources.get(path);
  // The editor shows one more line after a final newline.
  const last = rangeIn(source).end;
  const inText = (selection: vscode.Selection): LineRange => {
    const { start, end } = selectedLines(selection);
    return { start: Math.min(start, last), end: Math.min(end, last) };
  };
  const { selection, selections } = editor;
  return {
    root,
    editor,
    source,
    cursor: Math.min(lineOf(selection.active), last),
    ranges: [inText(selection), ...selections.slice(1).map(inText)],
    hasSelection: !selection.isEmpty,
  };
}

/** The selection or, with none, the function at the cursor. */
export function selectedPassage({
  root,
  source,
  cursor,
  ranges,
  hasSelection,
}: EditorSelection): Promise<Passage> {
  return hasSelection
    ? Promise.resolve({ source, range: ranges[0] })
    : root.study.asking.around(source, cursor);
}

/** What a menu handed the command, or else the active file. */
export function fileForCommand(studies: Studies, given?: vscode.Uri | HasUri): Promise<RootFile> {
  const uri = given instanceof vscode.Uri ? given : given?.uri;
  return studies.fileOf(uri ?? activeEditor().document.uri);
}

/** The only root, or the active file's, or the one that the reader picks. */
export async function rootForCommand(studies: Studies): Promise<Root | undefined> {
  await studies.ready;
  const { roots } = studies;
  if (roots.length === 0) throw new Refusal('Peruse keeps its journal in a folder. Open a folder first.');
  if (roots.length === 1) return roots[0];
  const uri = vscode.window.activeTextEditor?.document.uri;
  const active = uri && studies.find(uri)?.root;
  if (active) return active;
  const items = roots.map((root) => ({
    label: withoutIcons(root.name),
    description: withoutIcons(root.id),
    root,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: l10n.t('Which project?') }))?.root;
}

/** While a page such as the walkthrough has the focus, commands apply to the file beside it. */
function activeEditor(): vscode.TextEditor {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor =
    activeTextEditor ?? visibleTextEditors.find(({ document }) => document.uri.scheme === 'file');
  if (!editor) throw new Refusal('No text file is open. Open the file that you want to read.');
  return editor;
}
