import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { ROOT } from '../../core/files/paths';
import { messageOf, Refusal } from '../../core/refusal';
import { registerCommands } from '../common/commands';
import { inform } from '../common/notifications';
import { cardsPhrase } from '../common/labels';
import { settings } from '../common/settings';
import { rootForCommand } from '../workspace/command-context';
import { encodingOf } from '../workspace/watch-encodings';
import type { Studies } from '../workspace/studies';

/** Cards in from `review_data.json`, and out to other tools. */
export function registerImportExport(studies: Studies): vscode.Disposable {
  return registerCommands({
    async importCards(given?: vscode.Uri) {
      const root =
        (given instanceof vscode.Uri && studies.find(given)?.root) || (await rootForCommand(studies));
      if (!root) return;
      const options = {
        title: l10n.t('Import review_data.json'),
        defaultUri: root.uriOf(ROOT),
        filters: { JSON: ['json'] },
      };
      const [uri] =
        given instanceof vscode.Uri ? [given] : ((await vscode.window.showOpenDialog(options)) ?? []);
      if (!uri) return;
      const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, (error: unknown) => {
        throw new Refusal('Could not read {0}: {1}', uri.fsPath, messageOf(error));
      });
      const open = vscode.workspace.textDocuments.find(
        (document) => document.uri.toString() === uri.toString(),
      );
      const { added, skipped, diverged } = await root.study.exchange.import(
        uri.fsPath,
        bytes,
        open && encodingOf(open),
      );
      const sentences = [
        l10n.t('Imported {0}.', cardsPhrase(added)),
        skipped > 0 && l10n.t('Already here, and left alone: {0}.', cardsPhrase(skipped)),
        diverged.length > 0 && l10n.t('The file has other figures for {0}.', diverged.join(', ')),
      ];
      inform(sentences.filter(Boolean).join(' '));
    },

    async exportCards() {
      const root = await rootForCommand(studies);
      const formats = [
        {
          format: 'anki',
          label: 'Anki',
          description: l10n.t('text for File > Import'),
          file: 'peruse-anki.txt',
        },
        {
          format: 'markdown',
          label: 'Markdown',
          description: l10n.t('a self-test with folded answers'),
          file: 'peruse-self-test.md',
        },
        {
          format: 'json',
          label: 'JSON',
          description: l10n.t('every card with its history'),
          file: 'peruse-cards.json',
        },
      ] as const;
      const picked =
        root && (await vscode.window.showQuickPick(formats, { placeHolder: l10n.t('Export the cards as') }));
      const uri = picked && (await vscode.window.showSaveDialog({ defaultUri: root.uriOf(picked.file) }));
      if (!uri) return;
      const text = await root.study.exchange.export(picked.format, settings.language());
      await vscode.workspace.fs
        .writeFile(uri, new TextEncoder().encode(text))
        .then(undefined, (error: unknown) => {
          throw new Refusal('Could not write {0}: {1}', uri.fsPath, messageOf(error));
        });
      inform(l10n.t('Exported the cards to {0}.', uri.fsPath), {
        [l10n.t('Open')]: () => vscode.window.showTextDocument(uri),
      });
    },
  });
}
