import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './harness/test';
import {
  git,
  keyFor,
  linesFrom,
  linesWith,
  makeRepository,
  manageData,
  markWholeFile,
  onDoubt,
  why,
} from './peruse';

const POOL = `class Pool:
    def acquire(self):
        while not self.idle:
            self.wakeup.wait(0.1)
        return self.idle.pop()

    def release(self, connection):
        if connection.is_broken:
            self.broken_count += 1
            return
        self.idle.append(connection)
`;
const DRAIN = `    def drain(self):
        for each in self.everything:
            each.close()

`;

test('marks, cards, notes and doubts follow a file that changes while it is open', async ({ launch }) => {
  const workbench = await launch({
    files: { 'pool.py': POOL },
    now: '2031-03-02T12:00Z',
    settings: { 'peruse.pace': 'manual', 'editor.autoIndent': 'none', 'files.autoSave': 'off' },
    prepare(folder) {
      makeRepository(folder);
      git(folder, 'remote', 'add', 'origin', 'https://reader:secret@github.com/example/pool.git');
      git(folder, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    },
  });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const queue = async () =>
    (await workbench.view('Queue').rows()).map(({ label, description }) => `${label} | ${description}`);
  const published = git(workbench.folder, 'rev-parse', 'HEAD').trim();

  await test.step('read the file, and make a card', async () => {
    await workbench.openFile('pool.py');
    await markWholeFile(workbench);
    await workbench.editor.selectLines(8, 10);
    await workbench.runCommand('Peruse: Ask My Own Question');
    const panel = why(workbench);
    await panel.page
      .getByRole('textbox', { name: 'Your question' })
      .fill('Why count broken ones with `+= 1`?');
    await panel.button('Ask it').click();
    await panel.submit('So that the pool can refill.');
    await press('3');
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual([8, 9, 10]);

    await workbench.editor.selectLines(9, 9);
    await press(keyFor('q'));
    await expect.poll(() => linesWith(workbench, 'doubt')).toEqual([9]);
    await panel.page.locator('.notices').getByRole('button', { name: 'Take it back' }).click();
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual([8, 9, 10]);
  });

  await test.step('a suspicion goes from parking to the draft of an issue', async () => {
    await workbench.editor.selectLines(3, 4);
    await press(keyFor('q'));
    await expect.poll(() => linesWith(workbench, 'doubt')).toEqual([3]);
    await expect(workbench.editor.root).toContainClass('focused');
    await expect(workbench.editor.root.locator('.selected-text')).toHaveCount(0);

    await onDoubt(workbench, /I don’t get this/, 'Investigate as a Suspected Bug');
    for (const [field, text] of [
      ['Suspicion', 'acquire waits for ever'],
      ['Prediction', 'It hangs once every connection is broken.'],
    ]) {
      await workbench.quickInput.pick(field);
      await workbench.quickInput.submit(text, field);
    }
    await expect(workbench.quickInput.row('Prediction')).toContainText('It hangs');
    await press('Escape');
    await workbench.editor.selectLines(10, 10);
    await workbench.runCommand('Peruse: Add Selection to the Trace');
    await workbench.quickInput.pick('acquire waits for ever');
    await workbench.quickInput.submit('nothing replaces it', 'What happens here?');
    await expect(workbench.statusItem('to the trace')).toBeVisible();

    await onDoubt(workbench, 'acquire waits for ever', 'Draft an Issue');
    await expect(workbench.activeTab).toContainText('acquire waits for ever');
    await expect(workbench.editor.root).toContainText('Unverified');
    await press('ControlOrMeta+a');
    await press('ControlOrMeta+c');
    const draft = () => workbench.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(draft).toContain(`(https://github.com/example/pool/blob/${published}/pool.py#L3-L4)`);
    expect(await draft()).toMatch(/It hangs once.*pool\.py#L10\) · `Pool.release` · nothing replaces it/s);
    await workbench.runCommand('View: Revert and Close Editor');
  });

  await test.step('a pull adds a method and edits two lines', async () => {
    const upstream = workbench.path('../upstream');
    git(workbench.folder, 'clone', '.', upstream);
    writeFileSync(
      `${upstream}/pool.py`,
      POOL.replace('    def release', `${DRAIN}$&`).replace('+= 1', '+= 2').replace('0.1', '0.5'),
    );
    git(upstream, 'commit', '--all', '--message', 'Drain');
    git(workbench.folder, 'pull', '--ff-only', upstream, 'main');

    await expect.poll(() => linesWith(workbench, 'changed')).toEqual([4, 13]);
    expect((await linesWith(workbench, 'read')).filter((line) => ![6, 10].includes(line))).toEqual([
      1, 2, 5, 11, 12, 14, 15,
    ]);
    await expect(workbench.notification('suspected bug has changed')).toBeVisible();
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  await test.step('the queue lists what changed, and opens the diff', async () => {
    await workbench.runCommand('Peruse: Focus on Queue View');
    await expect
      .poll(queue)
      .toEqual(
        expect.arrayContaining([
          'Changed since you read it | 2',
          'pool.py:13 · Pool.release | where you had read: 1 edited',
          'pool.py:12 · Why count broken ones with += 1? | today · code changed',
          'New in files you read | 1',
          'pool.py:7 · Pool.drain | 3 new',
        ]),
      );
    await workbench.view('Queue').row('Pool.drain').click();
    await expect(workbench.activeTab).toContainText('as you read it');
    await expect(workbench.page.locator('.monaco-diff-editor .line-insert').first()).toBeVisible();
    await workbench.runCommand('View: Close Editor');
  });

  await test.step('the changed card’s review shows the diff, and its rating holds for the new text', async () => {
    await workbench.statusItem('1 to review').click();
    const panel = why(workbench);
    await expect(
      workbench.page.locator('.monaco-diff-editor .modified .view-line', { hasText: '+= 2' }),
    ).toBeInViewport();
    await expect(panel.button(/Open the diff/)).toBeVisible();
    await panel.button('Reword').click();
    await workbench.quickInput.submit('Why count broken ones?');
    await expect(panel.question).toHaveText('Why count broken ones?');
    await panel.submit('');
    await expect(panel.main).toContainText('Does your answer still hold?');
    await expect(panel.page.locator('.asked')).toContainText('Your earlier answer');
    await press('3');
    await expect(panel.main).toContainText('You reviewed 1 card');
    await workbench.runCommand('View: Close All Editors');
    await workbench.openFile('pool.py');
    // There was no new answer, so the changed line waits to be read.
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual([12, 14]);
    await workbench.editor.selectLines(13, 13);
    await press(keyFor('m'));
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual([12, 13, 14]);
    await expect(workbench.statusItem('to review')).toHaveCount(0);
  });

  await test.step('ten lines typed above move everything down, and are unread after a reload', async () => {
    await workbench.editor.goToLine(1);
    await workbench.page.keyboard.insertText(
      linesFrom(1, 10)
        .map((number) => `LIMIT_${number} = ${number}\n`)
        .join(''),
    );
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual([22, 23, 24]);
    await press('ControlOrMeta+s');
    await expect(workbench.activeTab).not.toContainClass('dirty');
    await workbench.reload();
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual([22, 23, 24]);
    expect(Math.min(...(await linesWith(workbench, 'read')))).toBe(11);
  });

  await test.step('a card is found by its answer, and opens with its history', async () => {
    await workbench.runCommand('Peruse: Find Card');
    await expect(workbench.quickInput.row(/Why count/)).toBeVisible();
    await workbench.quickInput.input.fill('refill');
    await workbench.quickInput.pick(/Why count/);
    await expect(workbench.webview('panel').locator('body')).toContainText(
      /History.*practice.*interval 1 day.*can refill/s,
    );
    const card = workbench.webview('panel');
    await card.getByRole('link', { name: 'Suspend' }).press('Enter');
    await card.getByRole('link', { name: 'Restore' }).click();
    await expect(card.getByRole('link', { name: 'Suspend' })).toBeVisible();
    await card.getByRole('link', { name: 'pool.py:22-24' }).click();
    await expect.poll(() => workbench.editor.cursorLine()).toBe(22);
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  await test.step('cards go out to Anki’s format', async () => {
    await manageData(workbench, 'Export Cards');
    await workbench.quickInput.pick('Anki');
    await expect(workbench.quickInput.input).toHaveValue(/peruse-anki\.txt$/);
    await workbench.quickInput.widget.getByRole('button', { name: 'OK' }).click();
    await expect(workbench.notification('Exported the cards')).toBeVisible();
    expect(readFileSync(workbench.path('peruse-anki.txt'), 'utf8')).toMatch(
      /^#separator:Tab.*Why count broken ones/s,
    );
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  await test.step('the first link in the note opens where that code is now', async () => {
    await workbench.runCommand("Peruse: Open Today's Notes");
    await expect(workbench.activeTab).toContainText('pool.py.md');
    await expect(workbench.webview('panel').locator('blockquote')).toHaveText('So that the pool can refill.');
    await workbench.openFile('.peruse/notes/2031-03-02-pool.py.md');
    const link = workbench.editor.root
      .locator('.detected-link', { hasText: 'pool.py' })
      .filter({ hasNotText: '#L' })
      .first();
    await link.click({ modifiers: ['ControlOrMeta'] });
    await expect(workbench.activeTab).toHaveText(/^pool\.py$/);
    await expect.poll(() => workbench.editor.cursorLine()).toBe(22);
  });
});
