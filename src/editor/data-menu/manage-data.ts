import type * as vscode from 'vscode';
import type { CommandName } from '../common/command-names';
import { registerCommands, runCommand } from '../common/commands';
import { l10n } from '../common/l10n';
import { pick } from '../common/prompts';

/** One list for the rare commands on a study's data, which would crowd the palette. */
export function registerDataMenu(): vscode.Disposable {
  const item = (
    command: CommandName,
    icon: string,
    label: string,
  ): { command: CommandName; label: string } => ({
    command,
    label: `$(${icon}) ${label}`,
  });
  return registerCommands({
    async manageData() {
      const items = [
        item('importCards', 'sign-in', l10n.t('Import Cards')),
        item('exportCards', 'sign-out', l10n.t('Export Cards')),
        item('exportRoute', 'map', l10n.t('Export Route as a CodeTour')),
        item('moveNotes', 'note', l10n.t('Move Notes')),
        item('keepInGit', 'source-control', l10n.t('Keep Journal in Git')),
        item('stopKeepingInGit', 'circle-slash', l10n.t('Stop Keeping Journal in Git')),
        item('restoreBackup', 'history', l10n.t('Restore from Backup')),
        item('deleteBackup', 'trash', l10n.t('Delete a Backup')),
      ];
      await runCommand((await pick(items, l10n.t('What do you want to do?'))).command);
    },
  });
}
