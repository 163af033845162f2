import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './harness/test';
import type { Workbench } from './harness/workbench';
import { faultsOf } from './page-faults';
import { eventsOf, keyFor, linesWith, onDoubt, storageOf, textIn, why } from './peruse';

const HOSTILE = '<img src=x> ``` --> $(bug) [quit](command:workbench.action.quit)';

async function expectAccessible(workbench: Workbench) {
  expect(await faultsOf(why(workbench).main)).toEqual([]);
}

test('the Why panel loses nothing that is typed, and takes no key that was not meant for it', async ({
  launch,
}) => {
  const workbench = await launch({
    copy: { '.': 'sample' },
    now: '2031-03-02T12:00Z',
    settings: { 'peruse.pace': 'manual' },
    // At this width the side bar is 250 pixels wide.
    size: { width: 1000, height: 900 },
  });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const type = (text: string) => workbench.page.keyboard.insertText(text);
  const note = () => readFileSync(workbench.path('.peruse/notes/2031-03-02-broker.py.md'), 'utf8');
  /** What a browser sends when an input method takes a key to confirm a word. */
  const confirmWord = (init: Pick<KeyboardEventInit, 'key' | 'code' | 'ctrlKey'>) =>
    why(workbench).main.evaluate((_, init) => {
      for (const ime of [{ isComposing: true }, { keyCode: 229 }]) {
        document.activeElement?.dispatchEvent(
          new KeyboardEvent('keydown', { ...init, ...ime, bubbles: true }),
        );
      }
    }, init);

  await test.step('asking in an untracked file tracks it, and there are other questions', async () => {
    await workbench.openFile('jobqueue/broker.py');
    await workbench.editor.goToLine(60);
    await press(keyFor('y'));
    const panel = why(workbench);
    await expect(panel.question).toContainText('submit');
    await expect(workbench.statusItem('broker.py 0/')).toBeVisible();
    expect(await panel.main.evaluate(() => innerWidth)).toBeLessThanOrEqual(250);
    await expectAccessible(workbench);
    const first = await panel.question.innerText();
    await panel.button('Another question').click();
    await expect(panel.question).not.toHaveText(first);
  });

  await test.step('the reader’s own question stays text', async () => {
    const panel = why(workbench);
    await panel.button('Write my own').click();
    await expect(panel.page.getByRole('textbox', { name: 'Your question' })).toBeFocused();
    await type(HOSTILE);
    await workbench.editor.selectLines(51, 60);
    await expect(panel.main).toContainText('broker.py:51-60');
    await panel.button('Ask it').click();
    await expect(panel.question).toHaveText(HOSTILE);
    await expect(panel.main).toContainText('broker.py:51-60');
    await expect(panel.page.locator('img, a')).toHaveCount(0);
  });

  await test.step('half an answer outlasts hiding the panel and reloading the window', async () => {
    await expect(why(workbench).answer).toBeFocused();
    await type('因为调用方');
    await workbench.runCommand('View: Toggle Secondary Side Bar Visibility');
    await expect(workbench.page.locator('.part.auxiliarybar')).toBeHidden();
    await workbench.runCommand('Peruse: Focus on Why View');
    await expect(why(workbench).answer).toHaveValue('因为调用方');
    await why(workbench).answer.fill('因为调用方会重试');
    await workbench.reload();
    await expect(why(workbench).answer).toHaveValue('因为调用方会重试');
  });

  await test.step('the editor opens at the question’s lines, which a pull has moved meanwhile', async () => {
    const path = workbench.path('jobqueue/broker.py');
    const code = readFileSync(path, 'utf8');
    await workbench.restart({ whileClosed: () => writeFileSync(path, '# Licence\n'.repeat(100) + code) });
    await expect.poll(async () => (await workbench.editor.visibleLines()).first).toBeGreaterThan(110);
    await expect(workbench.editor.root).toContainText('submit(');
    writeFileSync(path, code);
    await expect.poll(async () => (await workbench.editor.visibleLines()).first).toBeLessThan(60);
  });

  await test.step('a doubt that is parked beside a question can be taken back', async () => {
    await workbench.editor.goToLine(60);
    await press(keyFor('q'));
    await expect(why(workbench).button('Put it in words')).toBeVisible();
    await why(workbench).button('Take it back').click();
    await expect(why(workbench).button('Put it in words')).toHaveCount(0);
  });

  await test.step('an answer that is left unrated waits in the Queue', async () => {
    await why(workbench).button('Close').click();
    await workbench.runCommand('Peruse: Focus on Queue View');
    await workbench.view('Queue').row('img src=x').click();
    await expect(why(workbench).answer).toHaveValue('因为调用方会重试');
  });

  await test.step('the panel changes language at once, and keeps the answer', async () => {
    const panel = why(workbench);
    await workbench.updateSettings({ 'peruse.language': 'zh' });
    await expect(panel.button('先记为疑问')).toBeVisible();
    await expect(panel.page.getByRole('textbox')).toHaveValue('因为调用方会重试');
    await workbench.updateSettings({ 'peruse.language': undefined });
    await expect(panel.answer).toHaveValue('因为调用方会重试');
  });

  await test.step('an input method’s Enter and digits neither submit nor rate', async () => {
    const panel = why(workbench);
    await panel.answer.click();
    await confirmWord({ key: 'Enter', ctrlKey: true });
    await press('ControlOrMeta+End');
    await type('。');
    // The key still means Submit for a reader who has stepped over to the code.
    await press('Escape');
    await expect(workbench.editor.root).toContainClass('focused');
    await press('ControlOrMeta+Enter');
    await expect(panel.page.locator('blockquote')).toHaveText('因为调用方会重试。');
    await confirmWord({ key: '1', code: 'Digit1' });
    await press('c');
    await expect(panel.page.getByRole('textbox', { name: 'Correction' })).toBeFocused();
    await press('1');
    await type(` ${HOSTILE}`);
    await expectAccessible(workbench);
    await press('Escape');
    expect(eventsOf(workbench, 'attempt')).toEqual([]);
  });

  await test.step('a failed write is shown, and the answer stays for the retry', async () => {
    const [journal, aside] = [workbench.path('.peruse/journal'), workbench.path('.peruse/aside')];
    const panel = why(workbench);
    renameSync(journal, aside);
    writeFileSync(journal, '');
    await press('2');
    await expect(panel.page.getByRole('alert')).toContainText('Could not write .peruse/journal');
    await expect(panel.page.locator('blockquote')).toHaveText('因为调用方会重试。');
    rmSync(journal);
    renameSync(aside, journal);
  });

  await test.step('a rating that is pressed twice is one attempt, and undo takes it back', async () => {
    const panel = why(workbench);
    await press('2');
    await press('2');
    await expect(panel.main).toContainText('comes back tomorrow');
    await expect(panel.main).toContainText('private, and out of git');
    await expectAccessible(workbench);
    expect(eventsOf(workbench, 'attempt')).toMatchObject([{ score: 1, correction: `1 ${HOSTILE}` }]);
    await expect.poll(() => linesWith(workbench, 'shallow')).toContain(60);

    await press('u');
    await expect(panel.page.getByRole('textbox', { name: 'Correction' })).toHaveValue(`1 ${HOSTILE}`);
    await expect.poll(() => linesWith(workbench, 'shallow')).toEqual([]);
    expect(note()).not.toContain('因为');
    await expect(panel.page.locator('.findings')).toBeFocused();
    await press('1');
    await expect.poll(() => linesWith(workbench, 'missing')).toContain(60);
  });

  await test.step('the card’s hover shows its question as text', async () => {
    const hover = await workbench.editor.hover(Math.min(...(await linesWith(workbench, 'missing'))));
    await expect(hover).toContainText(HOSTILE);
    await expect(hover.locator('a, img, .codicon-bug')).toHaveCount(0);
  });

  await test.step('the walkthrough’s button asks about the file beside it', async () => {
    await workbench.runCommand('Peruse: Close Question');
    await workbench.editor.goToLine(97);
    await workbench.runCommand('View: New Editor Group Below');
    await workbench.runCommand('Welcome: Open Walkthrough...');
    await workbench.quickInput.pick('Get Started with Peruse');
    await workbench.page.locator('.getting-started-step', { hasText: 'Be asked why' }).click();
    await workbench.page.locator('.getting-started-step .monaco-button', { hasText: 'Ask Me Why' }).click();
    await expect(why(workbench).question).toContainText('renew');
    await workbench.runCommand('View: Close All Editors');
    await workbench.openFile('jobqueue/broker.py');
  });

  await test.step('the reader’s own question is on the selection, and “I don’t know” is no answer', async () => {
    const panel = why(workbench);
    await workbench.editor.selectLines(103, 104);
    await workbench.runCommand('Peruse: Ask My Own Question');
    await panel.page.getByRole('textbox', { name: 'Your question' }).fill('Why lock here?');
    await panel.button('Ask it').click();
    await panel.answer.fill('Perhaps so that');
    await panel.button('I don’t know').click();
    await expect(panel.page.getByRole('blockquote')).toHaveText('Perhaps so that');
    await panel.button(/^Missing/).click();
    await expect(panel.main).toHaveAttribute('data-step', 'rated');
    expect(eventsOf(workbench, 'attempt').at(-1)).toMatchObject({
      answer: '',
      anchor: { range: { start: 103, end: 104 } },
    });
  });

  await test.step('recall conceals a function that was read, until the answer is in', async () => {
    const concealed = () =>
      workbench.editor.root
        .locator('.view-line span span', { hasText: 'heappush' })
        .evaluateAll((spans) => spans.filter((span) => getComputedStyle(span).opacity === '0').length);
    await workbench.editor.goToLine(60);
    await press(keyFor('m'));
    await expect(workbench.statusItem(/broker\.py [1-9]/)).toBeVisible();
    await workbench.runCommand('Peruse: Recall This Function from Memory');
    await workbench.quickInput.pick('Explain it as a chain of steps');
    await expect.poll(concealed).toBe(1);
    await why(workbench).submit('Look up the key, check the capacity, push the job.');
    await expect.poll(concealed).toBe(0);
    await expect(why(workbench).page.locator('.facts')).toContainText('self._capacity');
  });

  await test.step('Home brings the bars back after a long line has scrolled them away', async () => {
    const lines = workbench.editor.root.locator('.lines-content');
    await workbench.editor.goToLine(51);
    await press('End');
    await expect(lines).not.toHaveCSS('left', '0px');
    await press('ArrowUp');
    await press('Home');
    await expect(lines).toHaveCSS('left', '0px');
  });

  await test.step('half the words of a doubt outlast a reload', async () => {
    const { input, widget } = workbench.quickInput;
    await workbench.editor.goToLine(71);
    await press(keyFor('q'));
    await expect(workbench.statusItem('Parked a doubt')).toBeVisible();
    await onDoubt(workbench, /I don’t get this/, 'Reword Doubt');
    await expect(widget).toContainText('What don’t you get?');
    await input.fill('Why is the lock');
    const folder = join(storageOf(workbench), 'panel');
    await expect.poll(() => textIn(folder)).toContain('Why is the lock');
    await workbench.reload();
    await onDoubt(workbench, /I don’t get this/, 'Reword Doubt');
    await expect(input).toHaveValue('Why is the lock');
    await type(' held');
    await press('Escape');
    await onDoubt(workbench, /I don’t get this/, 'Reword Doubt');
    await expect(input).toHaveValue('Why is the lock held');
    await press('Enter');
    await expect(widget).toBeHidden();
    await expect.poll(() => textIn(folder)).not.toContain('Why is the lock');
  });
});
