import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { findCodeLinks } from '../../core/notes/code-link';
import { Refusal } from '../../core/refusal';
import type { LineRange } from '../../core/text/range';
import { showSavedLines } from '../changes/saved-text';
import { flash, registerCommands } from '../shell/commands';
import { reveal } from '../shell/reveal';
import type { Studies } from '../workspace/studies';

interface NoteLink {
  readonly root: string;
  readonly note: string;
  readonly path: string;
  readonly range: LineRange;
}

/** A note's links keep their line numbers, for git hosts. In the editor they lead to where that code is now. */
export function registerNoteLinks(studies: Studies): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.languages.registerDocumentLinkProvider(
      { scheme: 'file', language: 'markdown' },
      { provideDocumentLinks: (document) => studies.ready.then(() => linksIn(studies, document)) },
    ),
    registerCommands({
      async followNoteLink({ root: id, note, path, range }: NoteLink) {
        const root = studies.rootWithId(id);
        const place = await root.study.notes.follow(note, path, range);
        if (!place) throw new Refusal('The journal knows nothing of this link to {0}.', path);
        if (place.state === 'missing') await showSavedLines(root, place.anchor);
        else await reveal(root.uriOf(place.path), place.range, { takeFocus: true });
        if (place.state === 'missing') flash(l10n.t('This code is gone. Here it is as you read it.'));
        if (place.state === 'changed') flash(l10n.t('This code has changed since the note was written'));
      },
    }),
  );
}

function linksIn(studies: Studies, document: vscode.TextDocument): vscode.DocumentLink[] {
  const file = studies.find(document.uri);
  if (!file || file.root.study.journal.log.size === 0) return [];
  const { root, path: note } = file;
  return document
    .getText()
    .split(/\r?\n/)
    .flatMap((text, index) =>
      findCodeLinks(note, text)
        .filter(({ path, range }) => root.study.notes.anchorOf(note, path, range))
        .map(({ from, to, path, range }) => {
          const link: NoteLink = { root: root.id, note, path, range };
          // The editor decodes a command's query twice.
          const query = encodeURIComponent(JSON.stringify([link]));
          return {
            range: new vscode.Range(index, from, index, to),
            target: vscode.Uri.from({ scheme: 'command', path: 'peruse.followNoteLink', query }),
            tooltip: l10n.t('Go to where this code is now'),
          };
        }),
    );
}
