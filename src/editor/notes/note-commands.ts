import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { lineOfEntry } from '../../core/notes/append-and-remove-entry';
import { Refusal } from '../../core/refusal';
import { oneLine } from '../../core/text/display-text';
import type { Conversation } from '../../study/conversation/conversation';
import { registerCommands, runCommand } from '../common/commands';
import { l10n } from '../common/l10n';
import { positionAt } from '../common/line-numbers';
import { flash } from '../common/notifications';
import { withoutIcons } from '../common/escape-text';
import { pick } from '../common/prompts';
import { settings } from '../common/settings';
import { selectedPassage, rootForCommand, currentSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';
import { moveNotes } from './move-notes-command';

/** How long an open note may take to show what was added to its file. */
const RELOAD_PATIENCE_MS = 3000;

/** Opening notes, and writing one by hand. */
export function registerNotes(studies: Studies, conversation: Conversation): vscode.Disposable {
  return registerCommands({
    async openTodaysNotes(): Promise<void> {
      const notes = await studies.collect(async ({ notes }) =>
        (await notes.today()).map((path) => ({ label: withoutIcons(basename(path)), path })),
      );
      const earlier = { label: l10n.t('Earlier notes'), root: undefined };
      const note = notes.length > 1 ? await pick([...notes, earlier], l10n.t('Today’s notes')) : notes[0];
      if (note?.root) return showRendered(note.root.uriOf(note.path));
      if (!note) flash(l10n.t('No notes yet today. Each answer that you rate adds one.'));
      if (studies.roots.some(({ study }) => study.cards.all().length > 0))
        await runCommand('openReport', { kind: 'index' });
    },
    async openLastNote() {
      const last = conversation.view.lastRating;
      if (last?.effect.type !== 'rate') throw new Refusal('Rate an answer first. Its note is written then.');
      const root = studies.rootWithId(last.draft.root);
      const { note, text } = last.effect.savedRating.entry;
      const path = root.study.notes.pathOf(note);
      await showRendered(root.uriOf(path), lineOfEntry(await root.study.notes.read(path), text));
    },
    async writeNoteHere() {
      const pointed = await currentSelection(studies);
      const { root } = pointed;
      const entry = await root.study.notes.startOn(await selectedPassage(pointed), settings.language());
      const editor = await showBeside(root.uriOf(entry.note));
      await until(editor.document, (shown) =>
        oneLine(shown.slice(-2 * entry.text.length)).endsWith(oneLine(entry.text)),
      );
      const end = editor.document.positionAt(editor.document.getText().length);
      editor.selection = new vscode.Selection(end, end);
      editor.revealRange(editor.selection);
    },
    moveNotes: async () => moveNotes(await rootForCommand(studies)),
  });
}

/**
 * In the editor's Markdown preview, at that line. A preview starts at the top line of its text's editor, so that is
 * opened for a moment. A fragment would be simpler, but the preview passes it on to every link, in place of its lines.
 */
async function showRendered(uri: vscode.Uri, line?: number): Promise<void> {
  const tabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  const isText = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  const wasOpen = tabs().some(isText);
  if (line !== undefined) {
    const editor = await vscode.window.showTextDocument(uri, { preview: false });
    await until(editor.document, () => editor.document.lineCount > line);
    // Revealing the line would leave the top in the folded evidence above, which the preview cannot scroll to.
    const value = positionAt(line).line - (editor.visibleRanges[0]?.start.line ?? 0);
    if (value !== 0) await vscode.commands.executeCommand('editorScroll', { to: 'down', by: 'line', value });
  }
  await vscode.commands.executeCommand('markdown.showPreview', uri);
  if (!wasOpen) await vscode.window.tabGroups.close(tabs().filter(isText), true);
}

/** Next to the code, and in the editor that already shows the note if there is one. */
function showBeside(uri: vscode.Uri): Thenable<vscode.TextEditor> {
  const showing = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
  return vscode.window.showTextDocument(uri, {
    viewColumn: showing?.viewColumn ?? vscode.ViewColumn.Beside,
    preview: false,
  });
}

/** A note that was already open shows a new entry only once the editor has read the file again. */
function until(document: vscode.TextDocument, holds: (text: string) => boolean): Promise<void> {
  if (holds(document.getText())) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      subscription.dispose();
      resolve();
    };
    const timer = setTimeout(finish, RELOAD_PATIENCE_MS);
    const subscription = vscode.workspace.onDidChangeTextDocument(
      () => holds(document.getText()) && finish(),
    );
  });
}
