import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from './harness/test';
import {
  eventsOf,
  git,
  keyFor,
  linesFrom,
  linesWith,
  linesWithIcon,
  makeRepository,
  tintedLines,
  why,
} from './peruse';

/** In this version, `CheckNode` is at lines 188 to 220. */
const SOURCE = 'node_modules/node-gyp/gyp/pylib/gyp/input.py';
const NOTE = '.peruse/notes/2031-03-02-input.py.md';

test('the whole loop, on 3,000 lines of Python that others wrote', async ({ launch }) => {
  const workbench = await launch({
    copy: { 'input.py': SOURCE },
    prepare: makeRepository,
    now: '2031-03-02T12:00Z',
    settings: { 'peruse.pace': 'manual', 'debug.allowBreakpointsEverywhere': true },
  });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const progress = () => workbench.statusItem(/input\.py \d+\/3112/);
  const readCount = async () => Number(/(\d+)\/3112/.exec(await progress().innerText())?.[1]);

  await test.step('the views say how to start', async () => {
    await workbench.openFile('input.py');
    await workbench.runCommand('Peruse: Focus on Why View');
    await expect(why(workbench).button('Ask me why')).toBeVisible();
    await workbench.runCommand('Peruse: Track This File');
    await expect(progress()).toHaveText(/input\.py 0\/3112 \(0\.0%\)/);
  });

  await test.step('paging through 800 lines at two screens a second earns no line', async () => {
    await workbench.editor.goToLine(1);
    // Attention is switched on once the paging has begun, so that no wait before it can earn.
    const switchedOn = workbench.updateSettings({ 'peruse.pace': undefined });
    while ((await workbench.editor.cursorLine()) < 800) await Promise.all([press('PageDown'), sleep(500)]);
    await switchedOn;
    expect(await linesWith(workbench, 'pending')).toEqual([]);
    expect(await readCount()).toBe(0);
  });

  await test.step('dwelling earns lines, faintly until a sign of life confirms them', async () => {
    await workbench.editor.goToLine(188);
    await expect.poll(() => linesWith(workbench, 'pending')).toEqual(expect.arrayContaining([188, 189, 190]));
    await expect(progress()).toHaveText(/0\/3112 \(0\.0%\) \+\d+/);
    await press('ArrowRight');
    await expect.poll(() => linesWith(workbench, 'read')).toEqual(expect.arrayContaining([188, 189, 190]));
    await workbench.runCommand('Peruse: Pause Tracking');
    await expect.poll(readCount).toBeGreaterThanOrEqual(3);
  });

  await test.step('a finished function is offered, and the focus stays in the editor', async () => {
    await workbench.editor.goToLine(200);
    await press(keyFor('m'));
    await expect(progress()).toHaveText(/33\/3112 \(1\.1%\)/);
    await expect(why(workbench).main).toContainText('You have read all of CheckNode');
    await expect(workbench.editor.root).toContainClass('focused');
    expect(
      eventsOf(workbench, 'read')
        .map(({ how }) => how)
        .join(),
    ).toMatch(/^(attention,)+hand$/);
  });

  await test.step('one click sets a breakpoint inside the read range', async () => {
    await expect.poll(() => linesWithIcon(workbench)).toEqual([188]);
    await workbench.editor.clickGlyphMargin(195);
    await expect.poll(() => workbench.editor.breakpoints()).toEqual([195]);
    expect(await workbench.editor.cursorLine()).toBe(200);
  });

  await test.step('icons give way to the cursor and to breakpoints, and a setting chooses the markers', async () => {
    await workbench.updateSettings({ 'peruse.markers': 'iconsOnEveryLine' });
    await expect.poll(() => linesWithIcon(workbench)).toEqual(expect.arrayContaining([194, 196, 199, 201]));
    expect((await linesWithIcon(workbench)).filter((line) => line === 195 || line === 200)).toEqual([]);
    await workbench.updateSettings({ 'peruse.markers': 'bar' });
    await expect.poll(() => linesWithIcon(workbench)).toEqual([]);
    expect(await linesWith(workbench, 'read')).toContain(200);
    await workbench.updateSettings({ 'peruse.markers': 'none' });
    await expect.poll(() => workbench.editor.markers()).toEqual([]);
    await workbench.updateSettings({ 'peruse.markers': undefined });
  });

  let asked = { start: 0, end: 0 };
  await test.step('asking, answering and rating write the note', async () => {
    const panel = why(workbench);
    await workbench.editor.goToLine(200);
    await press(keyFor('y'));
    await expect(panel.question).toContainText('CheckNode');
    await expect(panel.page.locator('.evidence')).toHaveCount(0);
    const [start, end = start] = (await panel.button(/^input\.py:/).innerText()).match(/\d+/g)!.map(Number);
    asked = { start, end };
    await expect.poll(() => tintedLines(workbench)).toEqual(linesFrom(start, end));

    await panel.submit('重复的键会悄悄覆盖前一个。');
    await expect(panel.answer).toHaveCount(0);
    await expect(panel.page.locator('.evidence')).toBeVisible();
    await expect(panel.button(/Solid/)).toContainText('I can explain it');
    await press('3');
    await expect(panel.main).toContainText('comes back tomorrow');

    const note = readFileSync(workbench.path(NOTE), 'utf8');
    expect(note).toMatch(/^## .*`CheckNode`/m);
    expect(note).toContain(`(../../input.py#L${start}`);
    expect(note).toContain(git(workbench.folder, 'rev-parse', 'HEAD').slice(0, 7));
    expect(note).toContain('> 重复的键会悄悄覆盖前一个。');
    expect(note).toMatch(/✅ solid · \d\d:\d\d · next review 2031-03-03/);
  });

  await test.step('all of it survives a reload', async () => {
    await press('Escape');
    await workbench.reload();
    await expect(progress()).toHaveText(/33\/3112/);
    await expect.poll(() => linesWith(workbench, 'solid')).toEqual(linesFrom(asked.start, asked.end));
    await workbench.runCommand('Peruse: Focus on Reading View');
    await expect(workbench.view('Reading').row('input.py')).toContainText(
      `33/3112 ✓${asked.end - asked.start + 1}`,
    );
    await expect(await workbench.editor.hover(asked.start)).toContainText(/CheckNode.*Solid/s);
    await expect(workbench.statusItem('to review')).toHaveCount(0);
  });

  await test.step('a day later the status bar shows the review, which opens the lines and reschedules', async () => {
    await workbench.runCommand('View: Close All Editors');
    await workbench.updateSettings({ 'peruse.reviews.dailyNotification': true });
    workbench.clock.advance({ days: 1 });
    await expect(workbench.notification('Due for review: 1 card')).toBeVisible();
    await workbench.statusItem('1 to review').click();
    await expect(workbench.activeTab).toContainText('input.py');
    await expect.poll(() => tintedLines(workbench)).toEqual(linesFrom(asked.start, asked.end));

    const panel = why(workbench);
    await expect(panel.answer).toBeFocused();
    await expect(panel.main).not.toContainText('重复的键');
    await panel.submit('');
    await expect(panel.main).toContainText('重复的键会悄悄覆盖前一个。');
    await expect(panel.button(/Solid\s*I can/)).toContainText('6 days');
    await press('3');
    await expect(panel.main).toContainText('You reviewed 1 card');
    await expect(workbench.statusItem('to review')).toHaveCount(0);
    expect(readFileSync(workbench.path(NOTE.replace('03-02', '03-03')), 'utf8')).toContain(
      'next review 2031-03-09',
    );
  });

  expect(workbench.logs()).not.toMatch(/\[error\].*peruse/i);
});
