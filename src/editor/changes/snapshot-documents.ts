import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { applyChange, type Change } from '../../core/experiments/change';
import type { Anchor } from '../../core/journal/fields';
import { isNotebook } from '../../core/notebooks/notebook';
import { firstChange } from '../../core/text/first-change';
import type { LineRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { Place } from '../../study/files/anchor-locator';
import { l10n } from '../common/l10n';
import { positionAt, textOfLines } from '../common/line-numbers';
import { bringIntoView, columnForCode, reveal } from '../common/reveal-lines';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';

const SCHEME = 'peruse-snapshot';

type Saved = Pick<Anchor, 'path' | 'snapshot'>;

/** Serves snapshots as read-only documents. */
export function registerSnapshotDocuments(studies: Studies): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    async provideTextDocumentContent(uri) {
      await studies.ready;
      const { root, change, ...saved } = addressOf(uri);
      const source = await sourceOf(studies.rootWithId(root), saved);
      return change ? applyChange(source.lines, change) : source.text;
    },
  });
}

/** Opens unchanged code in its editor, changed code as a diff, and missing code as its snapshot. */
export async function showPlace(root: Root, place: Place, focus = { takeFocus: false }): Promise<void> {
  if (place.state === 'missing') await showSavedLines(root, place.anchor);
  else if (place.state === 'changed') await showDiff(root, place.anchor, place.path, place.range, focus);
  else await reveal(root.uriOf(place.path), place.range, focus);
}

/**
 * Opens the editor's diff of the snapshot and today's text of `path`, on the first change in today's `lines`. A number
 * stands for the lines from there on.
 */
export async function showDiff(
  root: Root,
  saved: Saved,
  path: string,
  lines: LineRange | number,
  { takeFocus } = { takeFocus: true },
): Promise<void> {
  const title =
    saved.path === path
      ? l10n.t('{0} (as you read it ↔ now)', basename(path))
      : l10n.t('{0} as you read it ↔ {1} now', basename(saved.path), basename(path));
  const today = await root.study.sources.get(path);
  const within = typeof lines === 'number' ? { start: lines, end: today.lines.length } : lines;
  const { line, column } = firstChange((await sourceOf(root, saved)).lines, today.lines, within);
  // A notebook has no one text document, so its side is a copy too.
  const now = isNotebook(path) ? await uriOf(root, { path, snapshot: today.hash }) : root.uriOf(path);
  await vscode.commands.executeCommand('vscode.diff', await uriOf(root, saved), now, title, {
    selection: new vscode.Range(positionAt(line, column), positionAt(line, column)),
    viewColumn: columnForCode(),
    preserveFocus: !takeFocus,
  } satisfies vscode.TextDocumentShowOptions);
}

/** Opens the diff of the snapshot and the same with the change made. It takes no focus. */
export async function showChange(root: Root, saved: Saved, { start, end, after }: Change): Promise<void> {
  const sides = [await uriOf(root, saved), await uriOf(root, saved, { start, end, after })];
  // Removed lines stand above the line that follows them, so the one before them is shown.
  const top = positionAt(Math.max(1, start - 1));
  await vscode.commands.executeCommand(
    'vscode.diff',
    ...sides,
    l10n.t('{0} (the change to try)', basename(saved.path)),
    {
      selection: new vscode.Range(top, top),
      viewColumn: columnForCode(),
      preserveFocus: true,
      // As a preview, it would take the place of the source's own tab.
      preview: false,
    } satisfies vscode.TextDocumentShowOptions,
  );
}

export function isChangedCopy(uri: vscode.Uri): boolean {
  return uri.scheme === SCHEME && addressOf(uri).change !== undefined;
}

/** Opens the anchor's snapshot at its lines, for code that is gone. */
export async function showSavedLines(root: Root, anchor: Anchor): Promise<void> {
  const editor = await vscode.window.showTextDocument(await uriOf(root, anchor), {
    viewColumn: columnForCode(),
  });
  const { range } = await root.study.snapshots.passage(anchor);
  const lines = textOfLines(editor.document, range);
  editor.selection = new vscode.Selection(lines.end, lines.start);
  bringIntoView(editor, range);
}

function addressOf({ query }: vscode.Uri): Saved & { root: string; change?: Change } {
  return JSON.parse(query) as Saved & { root: string };
}

async function sourceOf({ study }: Root, { path, snapshot }: Saved): Promise<Source> {
  const today = await study.sources.find(path);
  return today?.hash === snapshot ? today : study.snapshots.require(path, snapshot);
}

/** The name ends so that the text is coloured as its language, and is not opened as a notebook. */
async function uriOf(root: Root, { path, snapshot }: Saved, change?: Change): Promise<vscode.Uri> {
  await sourceOf(root, { path, snapshot });
  const readAs = (await root.study.sources.find(path))?.readAs ?? path;
  const name = `/${l10n.t('(saved copy)')} ${basename(readAs)}${isNotebook(readAs) ? '.txt' : ''}`;
  return vscode.Uri.from({
    scheme: SCHEME,
    path: name,
    query: JSON.stringify({ root: root.id, path, snapshot, change }),
  });
}
