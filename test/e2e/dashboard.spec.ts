import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { LAST_DAY, studyForEightWeeks } from './eight-weeks';
import { expect, test } from './harness/test';
import type { Workbench } from './harness/workbench';
import { faultsOf } from './page-faults';
import { eventsOf } from './peruse';

const WIDE = { width: 1400, height: 1210 };

/** Checks the page with axe-core in each theme and in a narrow window, and leaves a screenshot of each. */
async function expectPresentable(workbench: Workbench, name: string) {
  const body = workbench.webview('panel').locator('body');
  const check = async (look: string) => {
    await workbench.screenshot(test.info().outputPath(`${name}-${look}.png`));
    expect.soft(await faultsOf(body), `${name}, ${look}`).toEqual([]);
  };
  for (const theme of ['light', 'high-contrast', 'dark'] as const) {
    await workbench.setTheme(theme);
    await expect(body).toContainClass(`vscode-${theme}`);
    await check(theme);
  }
  await workbench.page.setViewportSize({ ...WIDE, width: 440 });
  await expect.poll(() => body.evaluate(() => innerWidth)).toBeLessThan(440);
  await check('narrow');
  await workbench.page.setViewportSize(WIDE);
  await expect.poll(() => body.evaluate(() => innerWidth)).toBeGreaterThan(1000);
}

test('the dashboard, the plan and the reports guide a study of eight weeks', async ({ launch }) => {
  const workbench = await launch({
    size: WIDE,
    now: `${LAST_DAY}T12:00Z`,
    settings: { 'peruse.pace': 'manual' },
  });
  const { quickInput, editor } = workbench;
  const page = () => workbench.webview('panel');
  const tile = (name: string) => page().locator('.tile', { hasText: name });
  const strip = (name: string) => page().getByRole('slider', { name: `engine/${name}` });

  await test.step('with nothing tracked, it says how to start', async () => {
    await workbench.runCommand('View: Toggle Primary Side Bar Visibility');
    await workbench.runCommand('Peruse: Open Dashboard');
    await expect(page().getByRole('button', { name: 'What do you want to understand?' })).toBeVisible();
    await expectPresentable(workbench, 'empty');
  });

  await test.step('it fills by itself when a journal arrives', async () => {
    const elsewhere = test.info().outputPath('study');
    await studyForEightWeeks(elsewhere);
    for (const folder of ['engine', '.peruse/snapshots', '.peruse/journal'])
      cpSync(join(elsewhere, folder), workbench.path(folder), { recursive: true });
    await expect(tile('To review today')).toContainText('Doubts and suspected bugs: 1');
    await expect(tile('Goal for May 31')).toContainText(/\d+ lines a day/);
    await expect(tile('Read')).toContainText('of 4,859 lines');
    await expectPresentable(workbench, 'eight-weeks');
  });

  await test.step('the keyboard reads a chart, and goes from the map to the code', async () => {
    const chart = page().getByRole('region', { name: 'Reviews in the next 30 days' });
    await chart.getByRole('slider').press('End');
    await expect(chart.locator('.readout')).toContainText('May 25');
    await strip('memory.py').press('ArrowRight');
    await expect(strip('memory.py')).toHaveAttribute('aria-valuenow', '2');
    const line = /memory\.py:(\d+)/.exec((await strip('memory.py').getAttribute('aria-valuetext'))!)![1];
    await workbench.page.keyboard.press('Enter');
    await expect(workbench.activeTab).toContainText('memory.py');
    await expect.poll(() => editor.cursorLine()).toBe(Number(line));
  });

  await test.step('it comes back after a reload, and a click goes to the code', async () => {
    await workbench.runCommand('Peruse: Open Dashboard');
    await expect(strip('agent.py')).toBeVisible();
    await workbench.reload();
    await strip('agent.py').locator('.changed').first().click();
    await expect(workbench.activeTab).toContainText('agent.py');
    await expect.poll(() => editor.cursorLine()).toBe(901);
  });

  await test.step('two stops and some time end in a quiet suggestion, and in the day’s report', async () => {
    await workbench.runCommand('Peruse: What Should I Read Next?');
    await expect(quickInput.rows.nth(1)).toContainText(/lines left · about \d+ min.*have begun/);
    await workbench.screenshot(test.info().outputPath('what-next.png'));
    for (const index of [1, 2, 3]) {
      await quickInput.rows.nth(index).hover();
      await quickInput.rows.nth(index).getByRole('button', { name: 'Add to Plan' }).click();
      await expect(quickInput.rows.nth(index).locator('.codicon-milestone')).toBeVisible();
    }
    await workbench.page.keyboard.press('Escape');

    const stop = workbench.statusItem('A good place to stop');
    for (let segment = 0; segment < 2; segment++) {
      await expect(stop).toBeHidden();
      await workbench.openFile('engine/usage.py');
      await workbench.runCommand('Peruse: Continue Reading Where I Stopped');
      await expect(workbench.activeTab).not.toContainText('usage.py');
      const readings = eventsOf(workbench, 'read').length;
      await workbench.runCommand('Peruse: Mark as Read');
      await expect.poll(() => eventsOf(workbench, 'read').length).toBe(readings + 1);
    }
    await expect(stop).toBeHidden();
    const before = eventsOf(workbench, 'doubt').length;
    await workbench.runCommand("Peruse: Park a Doubt: I Don't Get This");
    await expect(workbench.quickInput.widget).toContainText('What don’t you get?');
    await workbench.page.keyboard.press('Escape');
    for (let doubt = 0; doubt < 3; doubt++) {
      workbench.clock.advance({ minutes: 7 });
      // A doubt is not parked twice on one line.
      await editor.goToLine(2 + doubt * 10);
      await workbench.runCommand("Peruse: Park a Doubt: I Don't Get This");
      await workbench.quickInput.submit('Why here?', 'What don’t you get?');
      await expect.poll(() => eventsOf(workbench, 'doubt').length).toBe(before + doubt + 1);
    }
    await stop.click();
    await expect(workbench.activeTab).toContainText(`${LAST_DAY}-daily-report.md`);
    await expect(stop).toBeHidden();
    await expect(page().locator('body')).toContainText('you chose it');
  });

  await test.step('a new goal shows what it needs before it is set', async () => {
    await workbench.runCommand('Peruse: Open Dashboard');
    await tile('Goal').getByRole('button').click();
    await expect(quickInput.widget).toContainText('Goal for May 31');
    await quickInput.input.fill('2026-01-01');
    await expect(quickInput.widget).toContainText('has passed');
    await quickInput.input.fill('10');
    await expect(quickInput.widget).toContainText(/Goal for May 6: \d+ lines a day/);
    await quickInput.input.press('Enter');
    await expect(tile('Goal for May 6')).toBeVisible();
  });

  await test.step('a chart’s dates stay apart in Chinese, with a goal in the next year', async () => {
    await tile('Goal').getByRole('button').click();
    await quickInput.submit('300');
    await expect(tile('Goal for Feb 20, 2027')).toBeVisible();
    workbench.clock.advance({ days: 230 });
    await workbench.updateSettings({ 'peruse.language': 'zh' });
    const ticks = page().locator('.chart').first().locator('text', { hasText: '月' });
    await expect(ticks.last()).toContainText('2027年');
    const boxes = await ticks.evaluateAll((all) => all.map((tick) => tick.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(2);
    expect(boxes.filter((box, index) => index > 0 && box.left <= boxes[index - 1].right)).toEqual([]);
  });
});
