import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { retry } from './harness/expect';
import { expect, test } from './harness/test';
import type { Workbench } from './harness/workbench';
import { eventsOf, git, makeRepository, manageData, markWholeFile, why } from './peruse';

const CODE = 'def load(key):\n    if key not in cache:\n        return None\n    return cache[key]\n';
const EMPTY_ROOTS = ['mine', 'theirs', 'moved'];
const WORKSPACE = JSON.stringify({ folders: ['one', 'two', ...EMPTY_ROOTS].map((path) => ({ path })) });

/** The files in the backups, of every journal. */
function backedUp(workbench: Workbench): string {
  const storage = join(dirname(workbench.folder), 'data');
  return readdirSync(storage, { recursive: true, encoding: 'utf8' })
    .filter((path) => /backups.*\.(json|jsonl|md)$/.test(path))
    .map((path) => readFileSync(join(storage, path), 'utf8'))
    .join();
}

test('a journal outlives git clean and a move, and travels by git to its own reader only', async ({
  launch,
}) => {
  const workbench = await launch({
    files: { 'one/src/a.py': CODE, 'two/src/a.py': CODE, 'all.code-workspace': WORKSPACE },
    prepare(folder) {
      makeRepository(join(folder, 'one'));
      for (const root of EMPTY_ROOTS) mkdirSync(join(folder, root));
    },
    workspaceFile: 'all.code-workspace',
    settings: { 'peruse.pace': 'manual' },
  });
  const press = (text: string | RegExp, name: string) =>
    workbench.notification(text).getByRole('button', { name, exact: true }).click();
  const expectRead = async (root: string, lines: number) => {
    await workbench.openFile(`${root}/src/a.py`);
    await expect(workbench.statusItem(`a.py ${lines}/4`)).toBeVisible();
  };

  await test.step('two roots with the same file keep their own marks', async () => {
    await workbench.openFile('two/src/a.py');
    await workbench.editor.selectLines(1, 1);
    await workbench.runCommand('Peruse: Mark as Read');
    await expectRead('two', 1);
    await workbench.openFile('one/src/a.py');
    await markWholeFile(workbench);
    await expectRead('one', 4);
    await expectRead('two', 1);
  });

  await test.step('git clean under the open window brings an offer to restore', async () => {
    await expect.poll(() => backedUp(workbench)).toMatch(/"fresh":4/);
    await expect.poll(() => backedUp(workbench)).toContain('firstCommit');
    git(workbench.path('one'), 'clean', '-xfd');
    await press('The Peruse journal of one is gone', 'Restore');
    await expect(workbench.notification('Restored the journal')).toBeVisible();
    expect(existsSync(workbench.path('one/.peruse/journal'))).toBe(true);
  });

  await test.step('keeping it in git first says what it holds', async () => {
    await expectRead('one', 4);
    await manageData(workbench, 'Keep Journal in Git');
    await workbench.quickInput.submit('Ada', 'A name for your journal');
    await expect(workbench.dialog).toContainText('copies of the code you read');
    await workbench.dialog.getByRole('button', { name: 'Keep in Git' }).click();
    await expect(workbench.notification('.peruse/shared/ada is up to date')).toBeVisible();
  });

  await test.step('each clone asks whose the journal is', async () => {
    git(workbench.path('one'), 'add', '--all');
    git(workbench.path('one'), 'commit', '--message', 'Keep the journal');
    for (const [clone, answer] of [
      ['theirs', 'Not Mine'],
      ['mine', 'It Is Mine'],
    ]) {
      git(workbench.folder, 'clone', 'one', clone);
      await press(`${clone} holds a Peruse journal named ada`, answer);
    }
    await expectRead('mine', 4);
    await expect.poll(() => existsSync(workbench.path('theirs/.peruse/sharing.json'))).toBe(true);
  });

  await test.step('a new card is exported without being asked for', async () => {
    const card = { v: 1, id: 'other-1', at: new Date().toISOString(), day: '2026-03-02', type: 'card' };
    const line = JSON.stringify({ ...card, card: 'c', question: 'Why?', kind: 'own' });
    appendFileSync(workbench.path('mine/.peruse/journal/other.jsonl'), `${line}\n{"torn`);
    await expect
      .poll(() => git(workbench.path('mine'), 'status', '--porcelain'))
      .toMatch(/^\?\? .*json\.gz\n$/);
    await expect(workbench.notification('mine/.peruse/journal/other.jsonl:2')).toBeVisible();
  });

  await test.step('nothing is asked or named twice, and a moved folder finds its backup', async () => {
    await workbench.restart({
      whileClosed() {
        rmdirSync(workbench.path('moved'));
        renameSync(workbench.path('one'), workbench.path('moved'));
        git(workbench.path('moved'), 'rm', '-r', '.peruse');
        git(workbench.path('moved'), 'clean', '-xfd');
      },
    });
    await expectRead('mine', 4);
    await expect(workbench.notification(/holds a Peruse journal|damaged/)).toHaveCount(0);

    await workbench.runCommand('Peruse: Focus on Reading View');
    await press('Restore it in moved?', 'Restore');
    await expectRead('moved', 4);
  });

  await test.step('keeping it in git can be stopped', async () => {
    await expectRead('mine', 4);
    await manageData(workbench, 'Stop Keeping Journal in Git');
    await expect(workbench.notification('Nothing more goes to .peruse/shared/ada')).toBeVisible();
  });
});

test('in an untrusted workspace git stays off, and reading, questions and the backup work', async ({
  launch,
}) => {
  const workbench = await launch({
    files: { 'a.py': CODE },
    prepare: makeRepository,
    trusted: false,
    settings: { 'peruse.pace': 'manual' },
  });
  await workbench.openFile('a.py');
  await markWholeFile(workbench);
  await expect(workbench.statusItem('a.py 4/4')).toBeVisible();

  await workbench.runCommand('Peruse: Ask Me Why');
  await why(workbench).submit('A miss is not an error.');
  await expect(why(workbench).main).toContainText('git stays off until you trust this workspace');
  await workbench.page.keyboard.press('e');
  await expect(why(workbench).main).toContainText('Nothing runs in an untrusted workspace');

  // Had git run, the reading would name the commit, and the backup the first one.
  await expect.poll(() => backedUp(workbench)).toContain('"type":"read"');
  expect(backedUp(workbench)).not.toContain(git(workbench.folder, 'rev-parse', 'HEAD').trim());

  await test.step('a backup that was declined can be restored by command, and deleted', async () => {
    const choose = async (command: string) => {
      await manageData(workbench, command);
      await workbench.quickInput.pick(/project$/);
    };
    git(workbench.folder, 'clean', '-xfd');
    await workbench.notification('is gone').getByRole('button', { name: 'Start Afresh' }).click();
    await choose('Restore from Backup');
    await expect(workbench.notification('Restored the journal')).toBeVisible();
    expect(eventsOf(workbench, 'read')).toMatchObject([{ fresh: 4 }]);

    git(workbench.folder, 'clean', '-xfd');
    await choose('Delete a Backup');
    await workbench.dialog.getByRole('button', { name: 'Delete' }).click();
    await retry(async () => expect(backedUp(workbench)).toBe(''));
  });
});
