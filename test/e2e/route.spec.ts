import { existsSync } from 'node:fs';
import { expect, test } from './harness/test';
import { eventsOf, keyFor, why } from './peruse';

test('a route is begun from the welcome view, read, pruned and taken on after a restart', async ({
  launch,
}) => {
  const workbench = await launch({
    copy: { '.': 'sample' },
    size: { width: 1366, height: 768 },
    settings: { 'peruse.pace': 'manual' },
  });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const view = () => workbench.view('Route');
  const labels = async () => (await view().rows()).map(({ label }) => label);
  const stops = () => eventsOf(workbench, 'plan');
  const progress = (read: number) => workbench.statusItem(`${read}/${stops().length} stops read`);

  await test.step('words that match nothing are offered again, and Escape records nothing', async () => {
    await view().welcome.getByRole('button', { name: 'What do you want to understand?' }).click();
    await expect(workbench.quickInput.row('The whole project')).toBeVisible();
    await workbench.quickInput.input.fill('xylophone');
    await press('Enter');
    await expect(workbench.notification('xylophone')).toBeVisible();
    await expect(workbench.quickInput.input).toHaveValue('xylophone');
    await press('Escape');
    await expect(workbench.quickInput.widget).toBeHidden();
    expect(existsSync(workbench.path('.peruse'))).toBe(false);
  });

  await test.step('a task becomes a route, whose first stop opens and is read', async () => {
    await view().welcome.getByRole('button').first().click();
    await expect(workbench.quickInput.row('The whole project')).toBeVisible();
    await workbench.quickInput.input.fill('how a failed job is retried');
    await press('Enter');
    await expect(view().root.locator('.pane-header')).toContainText(/0\/\d+ · how a failed job is retried/);
    const [{ anchor, symbol }] = stops();
    await expect(workbench.activeTab).toContainText(anchor.path.split('/').at(-1));
    await expect.poll(() => workbench.editor.cursorLine()).toBe(anchor.range.start);
    await press(keyFor('m'));
    await expect(progress(1)).toBeVisible();
    await expect(view().row(symbol)).toHaveAccessibleName(/ · read, /);
    expect(await labels()).toEqual(expect.arrayContaining(['Broker.lease', '_reclaim_expired']));
  });

  await test.step('the keyboard prunes a branch, and Undo brings it back', async () => {
    const before = await labels();
    await workbench.runCommand('Peruse: Focus on Route View');
    await press('Home');
    await press('ArrowDown');
    await expect(view().row(before[1])).toContainClass('focused');
    await press('Tab');
    await press('ArrowRight');
    await expect(view().row(before[1]).getByRole('button', { name: 'Prune This Branch' })).toBeFocused();
    await press('Enter');
    await expect.poll(labels).not.toContain(before[1]);
    await workbench
      .notification(new RegExp(`Pruned \\S*${before[1]}`))
      .getByRole('button', { name: 'Undo' })
      .click();
    await expect.poll(labels).toContain(before[1]);
  });

  await test.step('a rating explains the stop', async () => {
    const panel = why(workbench);
    await view().row(stops()[0].symbol).click();
    await expect(workbench.editor.root).toContainClass('focused');
    await press(keyFor('y'));
    await panel.submit('So that one job cannot stop the worker.');
    await press('3');
    await expect(view().row(stops()[0].symbol)).toHaveAccessibleName(/ · explained, /);
  });

  await test.step('a stop of the reader’s own is kept in sight, and opens further', async () => {
    await workbench.openFile('jobqueue/broker.py');
    await workbench.editor.selectLines(143, 144);
    await workbench.runCommand('Peruse: Add to My Reading Plan');
    await expect(workbench.statusItem('Added broker.py')).toBeVisible();
    await expect(progress(1)).toBeVisible();
    await press('ArrowUp');
    await view().row('Broker.status').hover();
    await view().row('Broker.status').getByRole('button', { name: 'Open Further' }).click();
    await expect(view().row('Broker.status')).toHaveAttribute('aria-expanded', 'true');
  });

  await test.step('after a restart, the next stop is offered with its reason', async () => {
    await workbench.restart();
    await expect(progress(1)).toBeVisible();
    const [, { anchor, symbol, reason }] = stops();
    await workbench.runCommand('Peruse: What Should I Read Next?');
    await expect(workbench.quickInput.rows.first()).toContainText(symbol);
    await expect(workbench.quickInput.rows.first()).toContainText(reason.about);
    await press('Enter');
    await expect.poll(() => workbench.editor.cursorLine()).toBe(anchor.range.start);
  });

  await test.step('a new route takes the place of a rating in the panel', async () => {
    const panel = why(workbench);
    await press(keyFor('y'));
    await panel.submit('It would be lost.');
    await press('2');
    await expect(panel.main).toContainText('That card comes back');
    await workbench.runCommand('Peruse: What Do You Want to Understand?');
    await expect(workbench.quickInput.row('The whole project')).toBeVisible();
    await workbench.quickInput.input.fill('retry backoff');
    await press('Enter');
    await expect(panel.main).toContainText(/Stop \d+ of/);
  });
});
