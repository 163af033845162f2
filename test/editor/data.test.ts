import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, before, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { openState, RowTree, type Row } from '../../src/editor/common/tree-view';
import { FileCounter } from '../../src/editor/reading-view/file-counter';
import { targetRows } from '../../src/editor/reading-view/file-rows';
import { Root } from '../../src/editor/workspace/root';
import { findProject } from '../../src/system/disk/project-folder';
import { diskPorts } from '../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../src/system/syntax/tree-sitter-syntax';
import { suite } from './harness/suite';
import { inTerminal } from './harness/terminal';
import { until } from './harness/until';
import { activatePeruse, hoverText, openFile, workspacePath, writeFile } from './harness/workspace';

const CODE = 'def load(key):\n    if key not in cache:\n        return None\n    return cache[key]\n';

let dist: string;

const run = (command: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`peruse.${command}`, ...args);

/** The folder as the extension holds it, with this editor's unsaved text laid over the disk. */
async function openRoot() {
  const project = findProject(workspacePath());
  const root = new Root(project, diskPorts(project, createTreeSitterSyntax(join(dist, 'syntax'))));
  await root.study.journal.refresh();
  return root;
}

/** The text of the files below the folder whose paths match. */
function textsIn(base: string, pattern: RegExp): string {
  return readdirSync(base, { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path.replaceAll('\\', '/')))
    .map((path) => readFileSync(join(base, path), 'utf8'))
    .join('\n');
}

describe('the reader’s data in the editor', () => {
  before(async () => {
    dist = join((await activatePeruse()).extensionPath, 'dist');
    await vscode.workspace.getConfiguration('peruse').update('pace', 'manual', true);
  });
  afterEach(() => vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

  it('refuses what it cannot read with the cause and the way out, and writes nothing', async () => {
    const untitled = await vscode.workspace.openTextDocument({ content: CODE });
    for (const [uri, sentence] of [
      [untitled.uri, 'This file has no name yet. Save it in the workspace first.'],
      [vscode.Uri.parse('git:/a.py'), 'This is not a file on disk. Open the file itself'],
      [vscode.Uri.file(suite.bundle), 'is outside the workspace. Open its folder'],
      [writeFile('logo.png', new Uint8Array([137, 0, 0])), 'logo.png is binary'],
      [writeFile('long.txt', 'x\n'.repeat(100_001)), 'long.txt has 100001 lines'],
      [writeFile('large.txt', 'x'.repeat(11e6)), 'large.txt is larger than 10 MB'],
    ] as const) {
      await run('trackFile', uri);
      // Each sentence that the reader is shown is also logged, as a warning.
      await until(() =>
        textsIn(join(dirname(suite.logFile), 'profile/data/logs'), /\/Peruse\.log$/)
          .split('\n')
          .some((line) => line.includes('[warning]') && line.includes(sentence)),
      );
    }
    assert.equal(existsSync(workspacePath('.peruse')), false);
  });

  it('shows a rating from a terminal in the open editor, and backs it up', async () => {
    const uri = writeFile('shared.py', CODE);
    await openFile('shared.py');
    await run('markRead', { uri });
    await inTerminal('add', '--id', 'cache', '--title', 'Why check first?', '--file', 'shared.py:2-3');
    await inTerminal('review', 'cache', '--score', '1', '--answer', 'From the terminal.');

    await until(async () => /Why check first.*shallow/is.test(await hoverText(uri, 2)));
    for (const part of ['journal', 'notes']) {
      const copies = new RegExp(`/backups/[^/]+/${part}/.*\\.(jsonl|md)$`);
      await until(() => textsIn(process.env.XDG_DATA_HOME!, copies).includes('From the terminal.'));
    }
  });

  it('agrees with the command line on the lines of a file in another encoding', async () => {
    const text = `# 你好\r\n${CODE.replaceAll('\n', '\r\n').trimEnd()}`;
    const gbk = Buffer.concat([Buffer.from('2320c4e3bac3', 'hex'), Buffer.from(text.slice(4))]);
    await vscode.workspace.getConfiguration('files').update('encoding', 'gbk', true);
    for (const [path, bytes] of [
      ['utf16.py', Buffer.from(`\uFEFF${text}`, 'utf16le')],
      ['gbk.py', gbk],
    ] as const) {
      writeFile(path, bytes);
      const editor = await openFile(path);
      editor.selection = new vscode.Selection(0, 0, 2, 5);
      await run('markRead');
      const [{ lines, readRanges, changed }] = (await inTerminal('status', path)).files;
      assert.deepEqual([lines, readRanges, changed], [editor.document.lineCount, [[1, 3]], 0], path);
    }
    await vscode.workspace.getConfiguration('files').update('encoding', undefined, true);
  });

  it('adds to a note with unsaved edits once, keeps the edits, and leaves saving to the reader', async () => {
    writeFile('noted.py', CODE);
    await openFile('noted.py');
    await run('writeNoteHere');
    const editor = await until(() =>
      vscode.window.visibleTextEditors.find((e) => e.document.fileName.endsWith('.md')),
    );
    const note = editor.document;
    const saved = readFileSync(note.fileName, 'utf8');
    await editor.edit((edits) => {
      edits.insert(new vscode.Position(note.lineCount, 0), 'Half a thought');
      edits.setEndOfLine(vscode.EndOfLine.CRLF);
    });
    const typed = note.getText();

    const { study } = await openRoot();
    const source = await study.sources.get('noted.py');
    const prompt = await study.asking.putOwn({ source, range: { start: 2, end: 3 } }, 'Why?');
    await study.ratings.rate(prompt, { score: 2, answer: 'My answer.' }, { facts: [] }, 'en');

    assert.ok(note.getText().startsWith(typed));
    assert.equal(note.getText().split('My answer.').length, 2);
    assert.doesNotMatch(note.getText(), /[^\r]\n/);
    assert.deepEqual([note.isDirty, readFileSync(note.fileName, 'utf8')], [true, saved]);
    await note.save();
    assert.equal(readFileSync(note.fileName, 'utf8'), note.getText());
  });

  it('counts 10,000 files in steps that can be stopped, and leads with the one that was started', async () => {
    for (let n = 0; n < 10_000; n++) writeFile(`big/p${n % 100}/m${n}.txt`, 'line\n'.repeat(20));
    for (const path of ['big/node_modules/x/index.js', 'big/yarn.lock']) writeFile(path, 'x\n');
    await run('trackFolder', vscode.Uri.file(workspacePath('big')));
    await run('markRead', { uri: vscode.Uri.file(workspacePath('big/p77/m77.txt')) });

    const root = await openRoot();
    const counter = new FileCounter(root.study);
    const row = () => targetRows(root, counter, true).find(({ item }) => item.label === 'big')!;
    await counter.countStarted();
    assert.equal(row().item.description, '20 read · 0 explained');

    // Only a count that gives way to other work, as it must to typing, can be stopped like this.
    const stop = new AbortController();
    await counter.countRest(stop.signal, (done) => done === 1 && setImmediate(() => stop.abort()));
    assert.equal(counter.isComplete, false);

    await counter.countRest(new AbortController().signal, () => undefined);
    assert.equal(row().item.description, '20/200000');
    assert.match(row().item.tooltip as string, /1 of 10000 files started/);
    assert.equal((await row().children!())[0].item.label, 'p77');
  });
});

describe('a tree view', () => {
  it('announces rows that change while it loads only once the editor has every open row', async () => {
    const loaded: string[] = [];
    const rowsOf = (version: string): Row[] => [
      {
        item: { id: 'folder', label: version, collapsibleState: openState(true) },
        children: () => (loaded.push(version), [{ item: { id: 'file', label: 'file' } }]),
      },
    ];
    // This takes the view over from the extension, so no test may follow it.
    const tree: RowTree = new RowTree('peruse.queue', async () => {});
    tree.show(rowsOf('first'), 'first');
    const getChildren = tree.getChildren.bind(tree);
    tree.getChildren = (row) =>
      getChildren(row).finally(() => setImmediate(() => tree.show(rowsOf('second'), 'second')));
    await run('queue.focus');
    await until(() => loaded.includes('second'));
    // A refresh that came sooner would make the editor forget the first folder, and log "No tree item with id".
    assert.deepEqual(loaded, ['first', 'second']);
    tree.dispose();
  });
});
