import * as vscode from 'vscode';
import { joinSentences } from '../../core/text/display-text';
import { folderFor } from '../../study/sharing/journal-names';
import { l10n } from '../common/l10n';
import { inform, withStatusProgress } from '../common/notifications';
import { withoutLinks } from '../common/escape-text';
import type { Root } from '../workspace/root';

/** The reader sees this before anything is exported. */
export function whatIsShared(): string {
  return l10n.t(
    'The journal holds your answers and copies of the code you read, uncommitted and ignored files included. Anyone who can read the repository can read it.',
  );
}

export async function keepAs(root: Root, name: string): Promise<void> {
  await withStatusProgress(l10n.t('Exporting the journal'), () => root.study.sharing.start(name));
  inform(
    l10n.t('{0} is up to date, and Peruse keeps it so. Commit it as you do other files.', folderFor(name)),
  );
}

/**
 * Asks whether one of the repository's journals is the reader's. If it is closed unanswered, the next window asks
 * again.
 */
export async function askWhose(root: Root, names: readonly string[]): Promise<void> {
  const only = names.length === 1 ? names[0] : undefined;
  const { name: project } = root;
  const question = only
    ? l10n.t(
        '{0} holds a Peruse journal named {1}. If it is yours, this clone will add to it.',
        project,
        only,
      )
    : l10n.t(
        '{0} holds {1} Peruse journals. If one is yours, this clone will add to it.',
        project,
        names.length,
      );
  const yes = only ? l10n.t('It Is Mine') : l10n.t('Choose Mine');
  const no = only ? l10n.t('Not Mine') : l10n.t('None Is Mine');
  const message = withoutLinks(joinSentences([question, whatIsShared()]));
  const chosen = await vscode.window.showInformationMessage(message, yes, no);
  if (chosen === no) await root.study.sharing.decline(names);
  if (chosen !== yes) return;
  const name =
    only ?? (await vscode.window.showQuickPick(names, { placeHolder: l10n.t('Which journal is yours?') }));
  if (name) await keepAs(root, name);
}
