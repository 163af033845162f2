// Most windows have no journal. This small bundle is all that they load, until the reader turns to Peruse.
import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import type { ProjectFolder } from '../study/ports/project-folder';
import { findStudiedProject, hasBeenStudied } from '../system/disk/traces';
import { userDataFolder } from '../system/disk/user-data';
import type { Features, start } from './features';
import { standInForCommands } from './standby/commands';
import { loadInSteps } from './standby/loading';
import { onJournalFound } from './standby/lookout';
import { withRelinking, type Renderer } from './standby/markdown';
import { Views } from './standby/views';

let features: Promise<Features> | undefined;

export async function activate(
  context: vscode.ExtensionContext,
): Promise<{ extendMarkdownIt: (markdown: Renderer) => Renderer }> {
  let awake: Features | undefined;
  const backups = {
    storage: userDataFolder('backups'),
    former: vscode.Uri.joinPath(context.globalStorageUri, 'backups').fsPath,
  };
  const standby: vscode.Disposable[] = [];
  const endStandby = (): void => standby.splice(0).forEach((each) => void each.dispose());

  const load = async (): Promise<Features> => {
    const loaded = (await loadInSteps(context.asAbsolutePath('dist/features.js'))) as { start: typeof start };
    endStandby();
    return (awake = loaded.start(context, views, backups));
  };
  const wake = (): Promise<Features> => (features ??= load());
  const views: Views = new Views(wake);
  context.subscriptions.push(views, { dispose: endStandby });

  // Backups in the former place wake it too, so that they are moved to where the command finds them.
  const isWanted = (project: ProjectFolder): boolean =>
    hasBeenStudied(project, backups.storage) || existsSync(backups.former);
  const disk = {
    findProject: (folder: string) => findStudiedProject(folder, backups.storage),
    hasBeenStudied: isWanted,
  };
  standby.push(onJournalFound(disk, () => void wake()));
  if (features) await features;
  else standby.push(standInForCommands(context.extension, wake));
  return { extendMarkdownIt: (markdown) => withRelinking(markdown, (...link) => awake?.relink(...link)) };
}

export async function deactivate(): Promise<void> {
  await (await features)?.save();
}
