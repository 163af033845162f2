import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, before, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { formatRange } from '../../src/core/text/line-range';
import { createStudy } from '../../src/study/study';
import { findProject } from '../../src/system/disk/project-folder';
import { diskPorts } from '../../src/system/port-wiring';
import { createWorkerClient } from '../../src/system/worker/worker-client';
import { eventually, until } from './harness/until';
import { activatePeruse, openFile, workspacePath, writeFile } from './harness/workspace';

const code = (name: string) => `def ${name}(key):
    if key not in ${name}_cache:
        return None
    return ${name}_cache[key]


def forget_${name}(key):
    del ${name}_cache[key]
`;
const run = (command: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`peruse.${command}`, ...args);

let syntax: ReturnType<typeof createWorkerClient>;

/** The journal as another process finds it on disk. */
async function onDisk() {
  const study = createStudy(diskPorts(findProject(workspacePath()), syntax));
  await study.journal.refresh();
  return study;
}

async function readIn(path: string) {
  return (await (await onDisk()).marks.coverage(path)).read.map(formatRange).join(' ');
}

/** Lines count from 1. Without `last`, it is a bare cursor. */
async function pointAt(path: string, first: number, last?: number) {
  const editor = await openFile(path);
  editor.selection = new vscode.Selection(first - 1, 0, last ?? first - 1, 0);
  return editor;
}

describe('reading in the editor', () => {
  before(async () => {
    const { extensionPath } = await activatePeruse();
    syntax = createWorkerClient(`${extensionPath}/dist/worker.js`, `${extensionPath}/dist/syntax`);
    await vscode.workspace.getConfiguration('peruse').update('pace', 'manual', true);
  });
  afterEach(() => vscode.commands.executeCommand('workbench.action.closeAllEditors'));

  it('marks and unmarks the selection, the function and the file, and undoes the last of them', async () => {
    writeFile('marks.py', code('load'));
    for (const [command, first, last, read] of [
      ['markRead', 2, 3, '2-3'],
      ['markRead', 2, undefined, '1-4'],
      ['markRead', 1, 8, '1-8'],
      ['markUnread', 2, 3, '1 4-8'],
      ['markUnread', 2, undefined, '5-8'],
      ['markUnread', 1, 8, ''],
      ['undoReading', 1, undefined, '5-8'],
    ] as const) {
      await pointAt('marks.py', first, last);
      await run(command);
      assert.equal(await readIn('marks.py'), read, command);
    }
  });

  it('goes to the next unread lines, past blank ones, and round to the first', async () => {
    writeFile('next.py', code('next'));
    const editor = await pointAt('next.py', 2, 4);
    await run('markRead');
    for (const line of [7, 1]) {
      await run('goToNextUnread');
      await eventually(() => assert.equal(editor.selection.active.line + 1, line));
    }
  });

  it('lands marks from an unsaved buffer on the saved text when the edits are discarded', async () => {
    writeFile('unsaved.py', code('draft'));
    const editor = await openFile('unsaved.py');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'import os\nimport re\n'));
    await until(() => editor.document.isDirty);
    await pointAt('unsaved.py', 9, 10);
    await run('markRead');
    await vscode.commands.executeCommand('workbench.action.files.revert');

    assert.equal(await readIn('unsaved.py'), '7-8');
  });

  it('follows a file and then its folder through renames in the editor', async () => {
    writeFile('old/a.py', code('rename'));
    await pointAt('old/a.py', 2, 3);
    await run('markRead');
    for (const [from, to, path] of [
      ['old/a.py', 'old/b.py', 'old/b.py'],
      ['old', 'new', 'new/b.py'],
    ]) {
      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(vscode.Uri.file(workspacePath(from)), vscode.Uri.file(workspacePath(to)));
      await vscode.workspace.applyEdit(edit);
      await eventually(async () => assert.equal(await readIn(path), '2-3'));
      assert.ok((await onDisk()).targets.covers(path));
    }
  });

  it('takes the functions of a language with no grammar from the symbol provider', async () => {
    writeFile('plain.txt', 'intro\nproc one\n  body\nend\noutro\n');
    const range = new vscode.Range(1, 0, 3, 3);
    const provider = vscode.languages.registerDocumentSymbolProvider('plaintext', {
      provideDocumentSymbols: () => [
        new vscode.DocumentSymbol('one', '', vscode.SymbolKind.Function, range, range),
      ],
    });
    await pointAt('plain.txt', 3);
    await eventually(async () => {
      await run('markRead');
      assert.equal(await readIn('plain.txt'), '2-4');
    });
    provider.dispose();
  });

  it('writes a note with the cursor under its link, and makes no card', async () => {
    writeFile('noted.py', code('note'));
    await pointAt('noted.py', 2, 3);
    await run('writeNoteHere');
    const { document, selection } = await until(
      () =>
        vscode.window.activeTextEditor?.document.languageId === 'markdown' && vscode.window.activeTextEditor,
    );

    assert.match(readFileSync(document.fileName, 'utf8'), /\]\(\.\.\/\.\.\/noted\.py#L2-L3\).*\n\n$/);
    assert.deepEqual([selection.active.line, (await onDisk()).cards.all()], [document.lineCount - 1, []]);
  });

  it('reviews a card in the editor that already shows its file', async () => {
    writeFile('reviewed.py', code('review'));
    writeFile('other.py', code('other'));
    const study = await onDisk();
    const about = { source: await study.sources.get('reviewed.py'), range: { start: 7, end: 8 } };
    await study.cards.add({ question: 'Why delete?', about });
    const beside = await vscode.window.showTextDocument(vscode.Uri.file(workspacePath('reviewed.py')), {
      viewColumn: 2,
    });
    await vscode.window.showTextDocument(vscode.Uri.file(workspacePath('other.py')), { viewColumn: 1 });

    await eventually(async () => {
      await run('review');
      assert.equal(beside.selection.active.line + 1, 7);
    });
    const tabs = vscode.window.tabGroups.all.map((group) => group.tabs.map(({ label }) => label));
    assert.deepEqual(tabs, [['other.py'], ['reviewed.py']]);
  });
});
