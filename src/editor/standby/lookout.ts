import * as vscode from 'vscode';
import { DATA_FOLDER } from '../../core/files/paths';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { polling } from '../shell/polling';
import { localFolders } from '../workspace/folders';

/** Watchers miss events on network drives and in excluded folders. */
const POLL_MS = 5000;

interface Traces {
  findProject(folder: string): ProjectFolder;
  hasBeenStudied(project: ProjectFolder): boolean;
}

/** Calls `found` if a folder of the workspace has a journal, or once the command or another window begins one. */
export function onJournalFound(disk: Traces, found: () => void): vscode.Disposable {
  const projects = (): ProjectFolder[] => localFolders().map(({ fsPath }) => disk.findProject(fsPath));
  const look = (): void => {
    if (projects().some((project) => disk.hasBeenStudied(project))) found();
  };
  const watch = (): vscode.Disposable =>
    vscode.Disposable.from(
      ...projects().flatMap(({ home }) => {
        const pattern = new vscode.RelativePattern(vscode.Uri.file(home), DATA_FOLDER);
        const watcher = vscode.workspace.createFileSystemWatcher(pattern, false, true, true);
        return [watcher, watcher.onDidCreate(look)];
      }),
    );

  let watchers = watch();
  look();
  return vscode.Disposable.from(
    { dispose: () => void watchers.dispose() },
    polling(POLL_MS, look),
    vscode.workspace.onDidChangeWorkspaceFolders(() => {
      watchers.dispose();
      watchers = watch();
      look();
    }),
  );
}
