import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { def } from '../unit/plan/code';
import { expect, test } from './harness/test';
import {
  eventsOf,
  git,
  keyFor,
  linesWith,
  makeRepository,
  manageData,
  markWholeFile,
  onDoubt,
  storageOf,
  textIn,
  why,
} from './peruse';

const LAPTOP = { width: 1366, height: 768 };
const GUARD = '    if not pool.idle:\n        reconnect(pool)\n';
const POOL = `def acquire(pool):\n${GUARD}    return pool.idle.pop()\n\n\ndef reconnect(pool):\n    pool.idle.append(pool.dial())\n    return pool\n`;

test('the record says what the reader did, also when they change their mind', async ({ launch }) => {
  const workbench = await launch({
    files: {
      'pool.py': POOL,
      'long.py': def('long', 55),
      'old.py': Buffer.from('name = "Müller"\n', 'latin1'),
    },
    prepare: makeRepository,
    size: LAPTOP,
    settings: { 'peruse.pace': 'manual' },
  });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const panel = why(workbench);
  const expectRead = (text: string) => expect(workbench.statusItem(text)).toBeVisible();
  const expectPending = (...lines: number[]) =>
    expect.poll(() => linesWith(workbench, 'pending')).toEqual(lines);

  await test.step('a long function is asked about part by part, and the answers mark it as read', async () => {
    await workbench.openFile('long.py');
    await press(keyFor('y'));
    await expect(panel.main).toContainText('Part 1 of 2');
    await panel.submit('It counts.');
    await press('3');
    await panel.button('Next question').click();
    await expect(panel.main).toContainText('Part 2 of 2');
  });

  await test.step('half an answer is on disk at once, and is there after a reload', async () => {
    await panel.answer.fill('It counts on');
    await expect.poll(() => textIn(join(storageOf(workbench), 'panel'))).toContain('It counts on');
    await workbench.reload();
    await expect(panel.answer).toHaveValue('It counts on');
    await panel.button('Submit').click();
    await panel.button(/^Solid/).click();
    await expectRead('long.py 55/55');
    await panel.button('Back to reading').click();
  });

  await test.step('undo takes back the pending lines, and not the marks before them', async () => {
    await workbench.openFile('pool.py');
    await press(keyFor('m'));
    await expectRead('pool.py 4/9');
    await workbench.editor.goToLine(7);
    await workbench.updateSettings({ 'peruse.pace': 'skim' });
    await expectPending(7, 8, 9);
    await workbench.runCommand('Peruse: Undo Last Reading');
    await expectRead('Took back 3 lines');
    await expectPending();
    expect(eventsOf(workbench, 'cancel')).toEqual([]);
  });

  await test.step('turning to the terminal drops what is pending', async () => {
    await press('End');
    await expectPending(7, 8, 9);
    await workbench.runCommand('Terminal: Create New Terminal');
    await expectPending();
    await workbench.updateSettings({ 'peruse.pace': 'manual' });
    await workbench.runCommand('Terminal: Kill All Terminals');
    await expectRead('pool.py 4/9');
  });

  await test.step('doubts reach the export in git without a command', async () => {
    await manageData(workbench, 'Keep Journal in Git');
    await workbench.quickInput.submit('ada', 'A name for your journal');
    await workbench.dialog.getByRole('button', { name: 'Keep in Git' }).click();
    await expect(workbench.notification('is up to date')).toBeVisible();
    for (const [line, text] of [
      [3, 'First doubt'],
      [1, 'Does `reconnect` block?'],
    ] as const) {
      await workbench.editor.goToLine(line);
      await press(keyFor('q'));
      await panel.button('Put it in words').click();
      await workbench.quickInput.submit(text);
      await expect(panel.button('Put it in words')).toHaveCount(0);
    }
    const exported = () =>
      textIn(workbench.path('.peruse/shared/ada'), (file) => gunzipSync(readFileSync(file)).toString());
    await expect.poll(exported).toContain('block?');
  });

  await test.step('escaping from an investigation changes nothing', async () => {
    await onDoubt(workbench, 'First doubt', 'Investigate as a Suspected Bug');
    await expect(workbench.quickInput.row(/Prediction/)).toBeVisible();
    await press('Escape');
    await expect(workbench.quickInput.widget).toBeHidden();
    expect(eventsOf(workbench, 'investigate').filter(({ stage }) => stage)).toEqual([]);
  });

  await test.step('both doubts that name a function come back, and each can be answered', async () => {
    await workbench.editor.goToLine(7);
    await press(keyFor('m'));
    await expect(panel.button('Answer it now')).toHaveCount(2);
    await panel.button('Answer it now').first().click();
    await expect(panel.question).toHaveText('First doubt');
  });

  await test.step('a deleted guard is listed, and the line beside it is changed', async () => {
    writeFileSync(workbench.path('pool.py'), POOL.replace(GUARD, ''));
    await expect.poll(() => linesWith(workbench, 'changed')).toEqual([2]);
    await workbench.runCommand('Peruse: Focus on Queue View');
    await expect(workbench.view('Queue').row('acquire')).toContainText('2 deleted');
  });

  await test.step('a file in a legacy encoding opens once the editor is told which', async () => {
    await workbench.openFile('old.py');
    await markWholeFile(workbench);
    await expect(workbench.notification('old.py is not Unicode')).toBeVisible();
    await workbench.updateSettings({ 'files.encoding': 'windows1252' });
    await markWholeFile(workbench);
    await expectRead('old.py 1/1');
    expect(eventsOf(workbench, 'encoding')).toMatchObject([{ encoding: 'windows1252', stated: true }]);
  });
});

test('a worktree shares the repository’s study, which a backup of an earlier release restores', async ({
  launch,
}) => {
  const workbench = await launch({
    files: { 'main/pool.py': POOL, 'side.code-workspace': JSON.stringify({ folders: [{ path: 'side' }] }) },
    prepare(folder) {
      makeRepository(join(folder, 'main'));
      git(join(folder, 'main'), 'worktree', 'add', '-b', 'side', '../side');
    },
    workspaceFile: 'side.code-workspace',
    size: LAPTOP,
    settings: { 'peruse.pace': 'manual' },
  });
  const panel = why(workbench);

  await workbench.openFile('side/pool.py');
  await workbench.runCommand('Peruse: Ask Me Why');
  await panel.submit('So that there is one to pop.');
  await panel.button(/^Solid/).click();
  await panel.button('Open the note').click();
  await expect(workbench.webview('panel').locator('blockquote')).toHaveText('So that there is one to pop.');
  expect(['main', 'side'].map((tree) => existsSync(workbench.path(`${tree}/.peruse`)))).toEqual([
    true,
    false,
  ]);

  await test.step('a link in a note’s preview opens its code where that is now, in this worktree', async () => {
    writeFileSync(workbench.path('side/pool.py'), `import os\n${POOL}`);
    const link = workbench
      .webview('panel')
      .getByRole('link', { name: /pool\.py:/ })
      .first();
    const last = Number(/(\d+)$/.exec(await link.innerText())?.[1]);
    await expect(link).toHaveAttribute('data-href', new RegExp(`side/pool\\.py#.*L${last + 1}$`));
    await link.click();
    await expect(workbench.activeTab).toContainText('pool.py');
    await expect.poll(() => workbench.editor.cursorLine()).toBe(last + 1);
  });

  const former = join(storageOf(workbench), 'backups');
  await workbench.restart({
    whileClosed() {
      const backup = join(former, readFileSync(workbench.path('main/.peruse/id'), 'utf8').trim());
      mkdirSync(backup, { recursive: true });
      for (const part of ['journal', 'snapshots', 'notes'])
        cpSync(workbench.path(`main/.peruse/${part}`), join(backup, part), { recursive: true });
      const description = {
        paths: [workbench.path('main')],
        savedAt: new Date().toISOString(),
        settled: [],
        isSuperseded: false,
      };
      writeFileSync(join(backup, 'backup.json'), JSON.stringify(description));
      rmSync(join(dirname(workbench.folder), 'data/peruse'), { recursive: true, force: true });
      git(workbench.path('main'), 'clean', '-xfd');
    },
  });
  await workbench.notification('is gone').getByRole('button', { name: 'Restore' }).click();
  await expect(workbench.notification('Restored the journal')).toBeVisible();
  expect(textIn(workbench.path('main/.peruse/notes'))).toContain('So that there is one to pop.');
  expect(existsSync(former)).toBe(false);
});
