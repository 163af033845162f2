import { readFileSync } from 'node:fs';
import { expect, test } from './harness/test';
import { eventsOf, keyFor, why } from './peruse';

test('a guard is tried from the keyboard, and then a change of the reader’s own', async ({ launch }) => {
  const workbench = await launch({ copy: { '.': 'sample' }, size: { width: 1366, height: 768 } });
  const press = (key: string) => workbench.page.keyboard.press(key);
  const panel = why(workbench);
  const source = () => readFileSync(workbench.path('jobqueue/broker.py'), 'utf8');
  const before = source();

  await workbench.openFile('jobqueue/broker.py');
  await workbench.editor.goToLine(
    before.split('\n').findIndex((line) => line.includes('!= lease.attempt')) + 1,
  );
  await press(keyFor('y'));
  await panel.submit('Nothing: the state says it all.');
  await press('e');
  await expect(panel.page.locator('.consent .removed', { hasText: '!= lease.attempt' })).toBeVisible();
  await press('y');
  const finding = panel.page.locator('.finding');
  await expect(finding).toContainText('It broke', { timeout: 120_000 });
  for (const part of [panel.page.locator('blockquote'), finding.getByRole('button'), panel.button('Missing')])
    await expect(part).toBeInViewport();

  await press('m');
  await expect(workbench.activeTab).toContainText('Copy of broker.py');
  await expect(workbench.page.locator('.monaco-diff-editor .modified .monaco-editor.focused')).toBeVisible();
  await press('Home');
  await press('Shift+End');
  await workbench.page.keyboard.insertText('if False:');
  await press('ControlOrMeta+Enter');
  await expect(panel.page.locator('.consent .added')).toContainText('if False:');
  await expect(panel.page.locator('.findings')).toBeFocused();
  await press('Escape');
  await expect(finding).toContainText('It broke');
  await press('1');
  await expect(panel.button('Next question')).toBeVisible();
  await expect(workbench.page.getByRole('tab', { name: /Copy of/ })).toHaveCount(0);
  expect(eventsOf(workbench, 'attempt')).toMatchObject([
    { experiment: { origin: 'question', outcome: 'broke' } },
  ]);
  expect(source()).toBe(before);
});
