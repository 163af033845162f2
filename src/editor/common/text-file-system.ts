import * as vscode from 'vscode';

/** Serves editable texts that are no files, and have no folders. */
export abstract class TextFileSystem implements vscode.FileSystemProvider {
  readonly onDidChangeFile = nothingToWatch;
  readonly watch = nothingToWatch;
  readonly createDirectory = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  abstract readFile(uri: vscode.Uri): Promise<Uint8Array>;
  abstract writeFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void>;

  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    return { type: vscode.FileType.File, ctime: 0, mtime: 0, size: (await this.readFile(uri)).length };
  }

  readDirectory(): [] {
    return [];
  }
}

function nothingToWatch(): vscode.Disposable {
  return vscode.Disposable.from();
}

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}
