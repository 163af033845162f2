import * as vscode from 'vscode';
import type { LinkedLines } from '../../core/notes/anchored-links';
import { showSavedLines } from '../changes/snapshot-documents';
import { commandUri, registerCommands } from '../common/commands';
import { l10n } from '../common/l10n';
import { flash, inform } from '../common/notifications';
import { positionAt } from '../common/line-numbers';
import { reveal } from '../common/reveal-lines';
import type { Studies } from '../workspace/studies';

/** A note's links keep their line numbers, for git hosts. In the editor they lead to where that code is now. */
export function registerNoteLinks(studies: Studies): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.languages.registerDocumentLinkProvider(
      { scheme: 'file', language: 'markdown' },
      { provideDocumentLinks: (document) => studies.ready.then(() => linksIn(studies, document)) },
    ),
    registerCommands({
      async followNoteLink(id: string, linked: LinkedLines) {
        const root = studies.rootWithId(id);
        const place = await root.study.noteLinks.placeOf(linked);
        if (place) {
          await reveal(root.uriOf(place.path), place.range, { takeFocus: true });
          if (place.isChanged) flash(l10n.t('This code has changed since the note was written'));
        } else if ('snapshot' in linked) {
          await showSavedLines(root, linked);
          flash(l10n.t('This code is gone. Here it is as you read it.'));
        } else inform(l10n.t('This code is gone.'));
      },
    }),
  );
}

function linksIn(studies: Studies, document: vscode.TextDocument): vscode.DocumentLink[] {
  const file = studies.find(document.uri);
  if (!file || file.root.study.journal.log.size === 0) return [];
  return file.root.study.notes.linksIn(file.path, document.getText()).map(({ line, from, to, anchor }) => ({
    range: new vscode.Range(positionAt(line, from), positionAt(line, to)),
    target: commandUri('followNoteLink', file.root.id, anchor),
    tooltip: l10n.t('Go to where this code is now'),
  }));
}
