import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from './harness/test';
import { faultsOf } from './page-faults';

const LONG = 'reconcile_outstanding_invoices_with_the_ledger_of_record';
const STEPS = Array.from({ length: 8 }, (_, index) => `step${index}`);
const SHOP = `import sys

def main():
    Till().settle()

class Till:
    def settle(self):
        ${[LONG, ...STEPS].map((name) => `${name}()`).join('\n        ')}

class CardTill(Till):
    def settle(self):
        sys.exit(2)
        return 0

def ${LONG}():
    audit()
    return 1

${[...STEPS, 'audit'].map((name) => `def ${name}():\n    return 2\n`).join('\n')}`;
const lineOf = (text: string) => SHOP.split('\n').findIndex((line) => line.includes(text)) + 1;

test('the map draws a function and a route, works by keyboard, and follows the study', async ({ launch }) => {
  const workbench = await launch({
    files: { 'shop.py': SHOP },
    size: { width: 1366, height: 768 },
    settings: { 'peruse.pace': 'manual' },
  });
  const { editor, quickInput } = workbench;
  const map = () => workbench.webview('panel');
  const node = (name: string) => map().locator('.face').and(map().getByRole('button', { name }));
  const press = (key: string) => workbench.page.keyboard.press(key);
  const mapTabs = () => workbench.page.locator('.tab', { hasText: 'Map: project' });

  await test.step('with no journal, it says what is missing, and then draws in one panel', async () => {
    await workbench.openFile('shop.py');
    await workbench.runCommand('Peruse: Show Map');
    await expect(map().getByRole('status')).toContainText('Line 1 of shop.py is outside any function');
    await map().getByRole('button', { name: 'Route' }).click();
    await expect(map().getByRole('status')).toContainText('There is no route');
    await workbench.openFile('shop.py');
    const line = workbench.page.locator('.view-line', { hasText: 'step3()' }).first();
    await workbench.contextMenu(line, 'Peruse', 'Show Map');
    await expect(map().locator('.centre .face')).toBeFocused();
    await expect(map().locator('.centre .face')).toHaveAccessibleDescription(
      /Called by main\s+Calls reconcile.*\s+Overridden by CardTill.settle/,
    );
    await expect(mapTabs()).toHaveCount(1);
    expect(existsSync(workbench.path('.peruse'))).toBe(false);
  });

  await test.step('it is legible in each theme', async () => {
    const body = map().locator('body');
    const clipped = (faces: HTMLElement[]) =>
      faces
        .filter((face) => face.scrollWidth > face.clientWidth || face.scrollHeight > face.clientHeight)
        .map((face) => face.textContent);
    expect.soft(await map().locator('.face').evaluateAll(clipped)).toEqual([]);
    for (const theme of ['light', 'high-contrast', 'dark'] as const) {
      await workbench.setTheme(theme);
      await expect(body).toContainClass(`vscode-${theme}`);
      expect.soft(await faultsOf(body), theme).toEqual([]);
    }
  });

  await test.step('keys go along the links, preview the code and open it, with the map in sight', async () => {
    await expect(map().locator('.canvas button:not([tabindex="-1"])')).toHaveCount(1);
    await press('ArrowLeft');
    await expect(node('main shop.py, Unread')).toBeFocused();
    await press('Space');
    await expect(workbench.page.locator('.active-line-number').first()).toHaveText(`${lineOf('def main')}`);
    await press('Home');
    await expect(map().locator('.centre .face')).toBeFocused();
    await node(LONG).press('Enter');
    await expect.poll(() => editor.cursorLine()).toBe(lineOf(`def ${LONG}`));
    await workbench.runCommand('Peruse: Mark as Read');
    await expect(node(`${LONG} shop.py, Read`)).toBeVisible();
    await expect(editor.root).toContainClass('focused');
  });

  await test.step('an edit moves neither the focus nor the scroll', async () => {
    await node(LONG).press('ArrowRight');
    await expect(node('audit')).toBeFocused();
    const scroll = () =>
      map()
        .locator('.viewport')
        .evaluate(({ scrollLeft }) => scrollLeft);
    const before = await scroll();
    await expect(node('audit')).toBeInViewport({ ratio: 0.99 });
    expect(before).toBeGreaterThan(0);
    writeFileSync(workbench.path('shop.py'), `# The shop.\n${SHOP.replace('return 1', 'return 3')}`);
    await expect(node(`${LONG} shop.py, Changed`)).toBeAttached();
    await expect(node('audit')).toBeFocused();
    expect(await scroll()).toBe(before);
  });

  await test.step('it centres on a function that had no room, and says when that is deleted', async () => {
    await node('4 more').press('Enter');
    await quickInput.pick('step7');
    await expect(map().getByRole('heading')).toHaveText('step7');
    writeFileSync(workbench.path('shop.py'), SHOP.replace('def step7', 'def other'));
    await expect(map().getByRole('status')).toHaveText('step7 is no longer in shop.py.');
  });

  await test.step('it begins a route and draws it, and the Route view’s button leads back to that', async () => {
    await workbench.page.locator('.view-line', { hasText: 'audit()' }).first().click();
    await map().getByRole('button', { name: 'Route' }).click();
    await map().getByRole('button', { name: 'What do you want to understand?' }).click();
    await quickInput.pick(LONG);
    await expect(node('2 audit')).toHaveAccessibleDescription(/Called by reconcile/);
    await expect(editor.root).toContainClass('focused');
    expect(await faultsOf(map().locator('body'))).toEqual([]);
    await node('2 audit').press('c');
    await expect(map().getByRole('heading')).toHaveText('audit');
    const route = workbench.view('Route');
    await route.row('audit').hover();
    await route.root.getByRole('button', { name: 'Show Map' }).click();
    await expect(node('2 audit')).toBeVisible();
  });

  await test.step('it comes back after a reload, and a tab that was hidden then is not doubled', async () => {
    await workbench.reload();
    await expect(node('2 audit')).toBeVisible();
    await map().getByRole('button', { name: 'Function' }).click();
    await expect(map().getByRole('heading')).toHaveText('audit');
    await mapTabs().click();
    await workbench.openFile('shop.py');
    await workbench.reload();
    await expect(editor.root).toBeVisible();
    await editor.goToLine(lineOf('def main'));
    await workbench.runCommand('Peruse: Show Map');
    await expect(map().getByRole('heading')).toHaveText('main');
    await expect(mapTabs()).toHaveCount(1);
  });
});
