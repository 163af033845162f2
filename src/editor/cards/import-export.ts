import * as vscode from 'vscode';
import { ROOT } from '../../core/files/paths';
import { messageOf, Refusal } from '../../core/refusal';
import { joinSentences } from '../../core/text/display-text';
import { registerCommands } from '../common/commands';
import { l10n } from '../common/l10n';
import { inform } from '../common/notifications';
import { cardsPhrase } from '../common/labels';
import { orCancel, pick } from '../common/prompts';
import { settings } from '../common/settings';
import { rootForCommand } from '../workspace/command-context';
import type { Root } from '../workspace/root';
import { encodingOf } from '../workspace/watch-encodings';
import type { Studies } from '../workspace/studies';

const EXPORT_NAMES = { anki: 'peruse-anki.txt', markdown: 'peruse-self-test.md', json: 'peruse-cards.json' };

/** Cards in from a JSON file, and out to other tools. */
export function registerImportExport(studies: Studies): vscode.Disposable {
  return registerCommands({
    importCards: (given?: unknown) => importCards(studies, given instanceof vscode.Uri ? given : undefined),
    exportCards: async () => exportCards(await rootForCommand(studies)),
  });
}

async function importCards(studies: Studies, given: vscode.Uri | undefined): Promise<void> {
  const root = (given && studies.find(given)?.root) ?? (await rootForCommand(studies));
  const title = l10n.t('Import a JSON export or a review_data.json');
  const options = { title, defaultUri: root.uriOf(ROOT), filters: { JSON: ['json'] } };
  const uri = given ?? (await vscode.window.showOpenDialog(options))?.[0];
  if (!uri) return;
  const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, (error: unknown) => {
    throw new Refusal('Could not read {0}: {1}', uri.fsPath, messageOf(error));
  });
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  const encoding = open && encodingOf(open);
  const { added, skipped, diverged } = await root.study.exchange.import(uri.fsPath, bytes, encoding);
  const sentences = [
    l10n.t('Imported {0}.', cardsPhrase(added)),
    skipped > 0 && l10n.t('Already here, and left alone: {0}.', cardsPhrase(skipped)),
    diverged.length > 0 && l10n.t('The file has other figures for {0}.', diverged.join(', ')),
  ];
  inform(joinSentences(sentences));
}

async function exportCards(root: Root): Promise<void> {
  const formats = [
    { format: 'anki', label: 'Anki', description: l10n.t('text for File > Import') },
    { format: 'markdown', label: 'Markdown', description: l10n.t('a self-test with folded answers') },
    { format: 'json', label: 'JSON', description: l10n.t('every card with its history') },
  ] as const;
  const { format } = await pick(formats, l10n.t('Export the cards as'));
  const uri = await orCancel(vscode.window.showSaveDialog({ defaultUri: root.uriOf(EXPORT_NAMES[format]) }));
  const bytes = Buffer.from(await root.study.exchange.export(format, settings.language()));
  await vscode.workspace.fs.writeFile(uri, bytes).then(undefined, (error: unknown) => {
    throw new Refusal('Could not write {0}: {1}', uri.fsPath, messageOf(error));
  });
  inform(l10n.t('Exported the cards to {0}.', uri.fsPath), {
    [l10n.t('Open')]: () => vscode.window.showTextDocument(uri),
  });
}
