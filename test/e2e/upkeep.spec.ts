import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createStudy } from '../../src/study/study';
import { projectAt } from '../../src/system/disk/project-folder';
import { diskPorts } from '../../src/system/port-wiring';
import { nodeRuntime } from '../../src/system/node-runtime';
import { createTreeSitterSyntax } from '../../src/system/syntax/tree-sitter-syntax';
import { expect, test } from './harness/test';
import { keyFor, linesFrom, linesWithIcon, why } from './peruse';

const POOL = `def acquire(pool):
    if not pool.idle:
        reconnect(pool)
    return pool.idle.pop()

def reconnect(pool):
    pool.idle.append(pool.dial())
`;
const DELETED = `
def audit(log, entry):
    log.write(entry.stamp)
    log.flush()
`;
/** Lines 1 to 3, a function to fold at 4 to 204, and lines 205 to 207. */
const LONG = [
  ...linesFrom(1, 3).map((line) => `LIMIT_${line} = ${line}`),
  'def table():',
  ...linesFrom(5, 204).map((line) => `    yield ${line}`),
  ...linesFrom(205, 207).map((line) => `LIMIT_${line} = ${line}`),
].join('\n');

/** Reads long.py and makes three cards in pool.py, two of them on a function that is then deleted. */
async function studyIn(root: string) {
  const study = createStudy({
    ...diskPorts(projectAt(root), createTreeSitterSyntax(), () => false),
    runtime: { ...nodeRuntime, now: () => ({ epochMs: Date.parse('2031-03-02T11:00Z'), offsetMinutes: 0 }) },
  });
  const lines = async (path: string, start: number, end: number) => ({
    source: await study.sources.get(path),
    range: { start, end },
  });
  await study.reading.mark(await lines('long.py', 1, 207));
  await study.cards.add({ question: 'Why pop?', about: await lines('pool.py', 4, 4) });
  await study.cards.add({ question: 'Why stamp?', about: await lines('pool.py', 10, 10) });
  await study.cards.add({ question: 'Why flush?', about: await lines('pool.py', 11, 11) });
  writeFileSync(join(root, 'pool.py'), POOL);
}

test('a folder that was studied elsewhere is added, and its cards, doubts and icons are looked after', async ({
  launch,
}) => {
  const workbench = await launch({
    files: {
      'empty/README.md': '',
      'studied/pool.py': POOL + DELETED,
      'studied/long.py': LONG,
      'all.code-workspace': JSON.stringify({ folders: [{ path: 'empty' }] }),
    },
    prepare: (folder) => studyIn(join(folder, 'studied')),
    workspaceFile: 'all.code-workspace',
    now: '2031-03-02T12:00Z',
    settings: { 'peruse.pace': 'manual', 'peruse.markers': 'iconsOnEveryLine' },
  });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const queue = workbench.view('Queue');
  const choose = (row: string, action: string) => workbench.contextMenu(queue.row(row), action);
  const expectQueue = (...rows: string[]) =>
    expect
      .poll(async () => (await queue.rows()).map(({ label, description }) => `${label} | ${description}`))
      .toEqual(expect.arrayContaining(rows));

  await test.step('adding a folder shows its journal', async () => {
    await workbench.addFolder('studied');
    await expect(workbench.statusItem('1 to review')).toBeVisible();
  });

  await test.step('a card in the queue is reworded, postponed, suspended and restored', async () => {
    await workbench.openFile('studied/pool.py');
    await workbench.runCommand('Peruse: Focus on Queue View');
    await expectQueue('Due | 1', 'pool.py:4 · Why pop? | today');

    await choose('Why pop?', 'Reword Card');
    await expect(workbench.quickInput.input).toHaveValue('Why pop?');
    await workbench.quickInput.submit('Why the last one?');
    await expectQueue('Due | 1', 'pool.py:4 · Why the last one? | today');

    await choose('Why the last one?', 'Postpone Card');
    await workbench.quickInput.pick('3 days');
    await expectQueue('Upcoming | 1', 'in 3 days · Why the last one? | pool.py:4');
    await expect(workbench.statusItem('to review')).toHaveCount(0);

    await choose('Why the last one?', 'Suspend Card');
    await queue.expand('Suspended');
    await expectQueue('Suspended | 1', 'Why the last one? | pool.py:4');
    await choose('Why the last one?', 'Restore Card');
    await expectQueue('Upcoming | 1', 'in 3 days · Why the last one? | pool.py:4');
  });

  await test.step('a card whose code is gone is removed, and another is attached to a selection', async () => {
    await expectQueue('Code is gone | 2');
    await expect(queue.row('Why flush?').locator('.codicon-debug-disconnect')).toBeVisible();
    await choose('Why flush?', 'Remove Card');
    await expectQueue('Code is gone | 1', 'Removed | 1');
    await expect(workbench.notification('Removed “Why flush?”')).toBeVisible();

    await choose('Why stamp?', 'Attach Card to Selection');
    await expect(workbench.notification('Select the lines that the card is about')).toBeVisible();
    await workbench.editor.selectLines(2, 3);
    await choose('Why stamp?', 'Attach Card to Selection');
    await expectQueue('Due | 1', 'pool.py:2 · Why stamp? | today');
    await expect(queue.row('Code is gone')).toHaveCount(0);
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  const panel = why(workbench);
  await test.step('a question is parked, and comes back when a function that its lines call is read', async () => {
    await workbench.runCommand('Peruse: Ask My Own Question');
    await panel.page.getByRole('textbox', { name: 'Your question' }).fill('Can it still be empty?');
    await panel.button('Ask it').click();
    await panel.button('Park it').click();
    await expect(panel.main).toHaveAttribute('data-step', 'idle');

    await workbench.editor.goToLine(7);
    await expect(panel.main).toContainText('reconnect may settle a doubt of yours: Can it still be empty?');
    await press(keyFor('m'));
    await expect(panel.main).toContainText(/Answer it now.*Ask me about it/);
    await panel.button('Answer it now').click();
    await expect(panel.question).toHaveText('Can it still be empty?');
  });

  await test.step('half an answer moves with the view to the panel and back to a side bar', async () => {
    let typed = 'No:';
    await panel.answer.fill(typed);
    for (const [place, part, more] of [
      ['New Panel Entry', '.part.panel', ' it dials'],
      ['New Secondary Side Bar Entry', '.part.auxiliarybar', ' or raises.'],
    ]) {
      await workbench.runCommand('View: Move View');
      await workbench.quickInput.pick('Why');
      await workbench.quickInput.pick(place);
      await expect.poll(() => workbench.holds(part, panel.answer)).toBe(true);
      await expect(panel.answer).toHaveValue(typed);
      await panel.answer.fill((typed += more));
    }
    await panel.button('Submit').click();
    await expect(panel.page.locator('blockquote')).toHaveText('No: it dials or raises.');
  });

  await test.step('the rating settles the doubt, and a follow-up becomes the next one', async () => {
    await panel.button('Close').click();
    await expectQueue('Doubts | 1', 'pool.py:2 · Can it still be empty? | answer begun');
    await expect(queue.row('Unfinished')).toHaveCount(0);
    await queue.row('Can it still be empty?').click();
    await panel.button(/^Solid/).click();
    await panel.button('Leave a follow-up').click();
    await workbench.quickInput.submit('Who closes it?', 'A follow-up question');
    await panel.page.locator('.notices').getByRole('button', { name: 'Take it back' }).click();
    await workbench
      .notification(/Dropped.*Who closes it/)
      .getByRole('button', { name: 'Undo' })
      .click();
    await expectQueue(
      'Doubts | 1',
      'Who closes it? | pool.py:2',
      'tomorrow · Can it still be empty? | pool.py:2-3',
    );
    await workbench.view('Queue').row('Who closes it?').click();
    await expect(panel.question).toHaveText('Who closes it?');
    await panel.button('Close').click();
  });

  // Last, when nothing that follows from waking or from a rating repaints them by chance.
  await test.step('icons give way to the cursor and to a breakpoint 200 lines from it, and come back', async () => {
    const expectNoIconOn = (...lines: number[]) =>
      expect
        .poll(async () => {
          const drawn = await linesWithIcon(workbench);
          return [1, 2, 3, 205, 206, 207].filter((line) => !drawn.includes(line));
        })
        .toEqual(lines);
    await workbench.openFile('studied/long.py');
    await workbench.runCommand('Fold All');
    await expectNoIconOn(1);
    await press('ArrowDown');
    await expectNoIconOn(2);

    await workbench.editor.goToLine(206);
    await expectNoIconOn(206);
    await workbench.editor.clickGlyphMargin(206);
    await expect.poll(() => workbench.editor.breakpoints()).toEqual([206]);
    await press('ArrowDown');
    await expectNoIconOn(206, 207);
    await workbench.editor.goToLine(3);
    await expectNoIconOn(3, 206);
    await workbench.editor.clickGlyphMargin(206);
    await expectNoIconOn(3);
  });

  expect(workbench.logs()).not.toMatch(/\[error\].*peruse/i);
});
