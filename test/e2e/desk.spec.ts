import type { Locator } from '@playwright/test';
import { expect, test } from './harness/test';
import { faultsOf } from './page-faults';
import { eventsOf, expectInSight, keyFor, why } from './peruse';

/** The words of the code that are drawn on more than one line. */
const brokenWords = (main: Locator) =>
  main.evaluate((root) => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const word of text.parentElement!.closest('code, pre')
        ? text.textContent!.matchAll(/[a-z]+/gi)
        : []) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
      }
    }
    return broken;
  });

test('a newcomer on a laptop is led through the loop, and sees all of it at once', async ({ launch }) => {
  const workbench = await launch({
    copy: { '.': 'sample' },
    size: { width: 1366, height: 768 },
    now: '2031-03-02T12:00Z',
    settings: { 'peruse.pace': 'manual' },
  });
  const { page, quickInput, editor } = workbench;
  const press = (key: string) => page.keyboard.press(key);
  const panel = why(workbench);
  const body = panel.page.locator('body');
  const expectPresentable = async (name: string) => {
    for (const theme of ['dark', 'high-contrast', 'light'] as const) {
      await workbench.setTheme(theme);
      await expect(body).toContainClass(`vscode-${theme}`);
      await workbench.screenshot(test.info().outputPath(`${name}-${theme}.png`));
      expect.soft(await faultsOf(body), `${name}, ${theme}`).toEqual([]);
    }
    expect(await brokenWords(panel.main)).toEqual([]);
  };

  await test.step('one way in is shown, and the route and the panel open on opposite sides', async () => {
    await workbench.view('Route').welcome.getByRole('button').click();
    await expect(quickInput.row('The whole project')).toBeVisible();
    await quickInput.input.fill('how a failed job is retried');
    await press('Enter');
    await expect(panel.main).toContainText(/Stop 1 of.*Dots: you are reading these lines/s);
    expect(await workbench.holds('.part.auxiliarybar', panel.main)).toBe(true);
    await expectPresentable('idle');
    const call = panel.page.locator('.stop .call').first();
    const [, line, callee] = /line (\d+)\s*calls\s*(\w+)/.exec(await call.innerText())!;
    await call.getByText(/^line/).click();
    await expect.poll(() => editor.cursorLine()).toBe(Number(line));
    await expect(editor.root.locator('.view-line', { hasText: `${callee}(` }).first()).toBeInViewport();
    await panel.button('Next stop').click();
    await expect(panel.main).toContainText('Stop 2 of');
    // The focus is in the code now, where the key would be typed.
    await expect(panel.button('Next stop').locator('kbd')).toBeHidden();
  });

  await test.step('the question, the answer, the outcome and the ratings are in sight together', async () => {
    await workbench.openFile('jobqueue/broker.py');
    await editor.goToLine(159);
    await press(keyFor('y'));
    await expect(panel.answer).toBeFocused();
    await expectInSight(workbench, panel.question, panel.answer, panel.button('Submit'));
    await expectPresentable('answer');
    await panel.submit('A slow worker could finish a job that another worker has leased since.');
    await press('e');
    await expect(panel.page.locator('.consent .hljs-keyword').first()).toBeVisible();
    await expect(workbench.activeTab).toContainText('the change to try');
    const numbers = workbench.page.locator('.monaco-diff-editor .modified .line-numbers');
    await expect(numbers.filter({ hasText: /^158$/ })).toBeInViewport();
    await expectInSight(workbench, panel.button('Run the tests'));
    await expectPresentable('consent');
    await press('y');
    const verdict = panel.page.getByText('It broke').first();
    await expect(verdict).toBeVisible({ timeout: 120_000 });
    await expectInSight(
      workbench,
      panel.question,
      panel.page.locator('blockquote'),
      verdict,
      panel.button(/^Solid/),
    );
    await expectPresentable('outcome');
    await expect(workbench.activeTab).toHaveText('broker.py');
    await press('v');
    await expect(workbench.activeTab).toContainText('the change to try');
    await press('3');
    await expect(panel.main).toContainText('comes back tomorrow');
    await expectPresentable('rated');
    await press('Escape');
  });

  await test.step('the palette offers about 25 commands', async () => {
    await workbench.openFile('jobqueue/broker.py');
    await press('F1');
    await quickInput.input.fill('>Peruse: ');
    await expect(quickInput.row(/Ask Me Why/).first()).toBeVisible();
    // The editor adds six of its own, which show the views.
    const count = Number(await quickInput.rows.first().getAttribute('aria-setsize'));
    expect(count).toBeGreaterThan(20);
    expect(count).toBeLessThanOrEqual(30);
    await press('Escape');
  });

  await test.step('a review has the earlier outcome in sight too', async () => {
    workbench.clock.advance({ days: 1 });
    await panel.button(/^Review/).click();
    await panel.submit('The attempt tells two leases of one job apart.');
    await expectInSight(
      workbench,
      panel.question,
      panel.page.locator('blockquote').first(),
      panel.page.getByText('It broke').first(),
      panel.page.getByText('Your earlier answer'),
      panel.button(/^Instant/),
    );
    await expectPresentable('review');
    await panel.page.getByText('Add a correction').click();
    await expect(panel.page.getByRole('textbox', { name: 'Correction' })).toBeFocused();
    await expectInSight(workbench, panel.button(/^Instant/), panel.button('Finish now'));
    await press('Escape');
    await press('3');
    await expect(panel.main).toContainText('You reviewed 1 card');
  });

  await test.step('a rewrite is typed in the editor, where Tab, a space and a digit are code', async () => {
    await editor.goToLine(159);
    await press(keyFor('m'));
    await expect(workbench.statusItem('Marked')).toBeVisible();
    await workbench.runCommand('Peruse: Recall This Function from Memory');
    await quickInput.pick(/Rewrite/);
    await expect(workbench.activeTab).toContainText('from memory');
    await expect(editor.root).toContainClass('focused');
    await page.keyboard.insertText('if lease:');
    for (const key of ['Enter', 'Tab', 'Space', '1']) await press(key);
    await expect(editor.root).toContainText(/if\slease:\s+1/);
    await press('ControlOrMeta+Enter');
    await expect(workbench.activeTab).toContainText('the code ↔ your version');
    await expect(panel.page.locator('.findings')).toBeFocused();
    expect(eventsOf(workbench, 'attempt')).toHaveLength(2);
    await expectPresentable('rewrite');
    await panel.page.locator('.findings').focus();
    await press('1');
    await expect
      .poll(() => eventsOf(workbench, 'attempt')[2]?.answer)
      .toMatch(/^def _held_by.*\n {4}if lease:\n +1$/);
  });

  await test.step('the note opens rendered, at the entry that was just added', async () => {
    await panel.button('Open the note').click();
    const entries = workbench.webview('panel').getByRole('heading', { level: 2 });
    await expect(entries.nth(1)).toBeInViewport();
    await expect(entries.first()).not.toBeInViewport();
  });

  await test.step('a traced call is asked about, and the editor scrolls to the lines that it ran', async () => {
    await workbench.openFile('jobqueue/broker.py');
    await editor.goToLine(70);
    await workbench.runCommand('Peruse: Trace This Function');
    await panel.button('Run the tests').click();
    const given = panel.page.getByRole('group', { name: 'Arguments' });
    await expect(given).toContainText('self = Broker(', { timeout: 120_000 });
    await expectInSight(workbench, panel.question, given, panel.answer);
    await given.locator('summary', { hasText: 'self = ' }).press('Enter');
    await expect(given.locator('details[open] > :not(summary)').first()).toHaveText(/^\w+ = /);
    await expectPresentable('arguments');
    await editor.goToLine(1);
    await panel.answer.click();
    await panel.submit('It hands out the first job.');
    const result = panel.page.locator('.call-result');
    await expect(result).toContainText('Lines run: 71-72, 75');
    const settling = [result.getByText('Lines run'), result.getByText('Returned')];
    await expectInSight(workbench, panel.question, ...settling, panel.button(/^Solid/));
    await expect(editor.root).toContainText('_reclaim_expired(now)');
    await expectPresentable('trace');
  });
});
