import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import { isWithin, relativePath } from '../../core/files/paths';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { createStudy, type Ports, type Study } from '../../study/study';
import { withBuffers } from './unsaved-buffers';
import { languageServerOf } from './language-server';

/** The access to the disk that the entry point gives to the editor's code. */
export interface Disk {
  findProject(folder: string): ProjectFolder;
  portsFor(project: ProjectFolder): Ports;
}

const MAX_REMEMBERED_PATHS = 2000;

/** One journal, and the workspace folders that belong to it. */
export class Root {
  /** The real path of its folder. */
  readonly id: string;
  readonly study: Study;
  readonly name: string;
  private folders: { uri: vscode.Uri; path: string }[] = [];
  private readonly paths = new Map<string, string | undefined>();

  constructor(
    readonly project: ProjectFolder,
    ports: Ports,
  ) {
    this.id = project.root;
    this.name = basename(project.root);
    this.study = createStudy({
      ...withBuffers(ports, (path) => this.documentsOf(path)),
      languageServer: languageServerOf(this),
    });
  }

  /** The first of its workspace folders, which is the scope of its settings. */
  get scope(): vscode.Uri {
    return this.folders[0]?.uri ?? vscode.Uri.file(this.id);
  }

  setFolders(uris: readonly vscode.Uri[]): void {
    this.folders = uris.flatMap((uri) => {
      const path = this.pathOf(uri);
      return path === undefined ? [] : [{ uri, path }];
    });
  }

  /** Undefined for anything but a file or a folder below this root. */
  pathOf(uri: vscode.Uri): string | undefined {
    if (uri.scheme !== 'file') return undefined;
    if (this.paths.size > MAX_REMEMBERED_PATHS) this.paths.clear();
    if (!this.paths.has(uri.path)) this.paths.set(uri.path, this.project.pathOf(uri.fsPath));
    return this.paths.get(uri.path);
  }

  /** Drops the cached path of a file that was created or deleted, since a link may lead somewhere else now. */
  forgetPath(uri: vscode.Uri): void {
    this.paths.delete(uri.path);
  }

  /** The URI as the workspace spells it, so that a folder opened through a link gets no second editor. */
  uriOf(path: string): vscode.Uri {
    const base = this.project.baseOf(path);
    const folder = base === this.id && this.folders.find((each) => isWithin(each.path, path));
    return folder
      ? vscode.Uri.joinPath(folder.uri, relativePath(folder.path, path))
      : vscode.Uri.file(join(base, path));
  }

  documentsOf(path: string): vscode.TextDocument[] {
    return vscode.workspace.textDocuments.filter((document) => this.pathOf(document.uri) === path);
  }
}
