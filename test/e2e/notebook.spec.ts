import { CELLS, notebook, PRICES } from '../notebook';
import { expect, test } from './harness/test';
import { keyFor, why } from './peruse';

test('a notebook is read, asked about and edited cell by cell', async ({ launch }) => {
  const workbench = await launch({
    files: { 'a.ipynb': notebook(CELLS, { output: '42\n' }), 'prices.py': PRICES },
    settings: { 'peruse.pace': 'manual', 'files.autoSave': 'off' },
    size: { width: 1366, height: 768 },
  });
  const { page, quickInput } = workbench;
  const line = (text: string) => page.locator('.notebookOverlay .view-line', { hasText: text });
  /** The text of the lines that have a bar of this style, or with `tint` a background. */
  const linesWith = (style: string) =>
    page.locator('.notebookOverlay [class*="TextEditorDecorationType"]').evaluateAll((drawn, style) => {
      const rows = [...document.querySelectorAll('.notebookOverlay .view-line')];
      const level = (element: Element) => Math.round(element.getBoundingClientRect().top);
      return drawn
        .filter((each) => {
          const { borderLeft, backgroundColor } = getComputedStyle(each);
          return style === 'tint' ? backgroundColor !== 'rgba(0, 0, 0, 0)' : borderLeft.startsWith(style);
        })
        .sort((a, b) => level(a) - level(b))
        .map((each) =>
          rows
            .find((row) => level(row) === level(each))
            ?.textContent.replace(/\s+/g, ' ')
            .trim(),
        );
    }, style);
  const guard = ['if not values:', 'return 0'];

  await quickInput.choose(workbench.path('a.ipynb'), quickInput.row('a.ipynb'));
  await line('from prices').click();
  await page.keyboard.press(keyFor('m'));
  await expect(workbench.statusItem('a.ipynb 3/13')).toBeVisible();

  await line('return 0').click();
  await page.keyboard.press(keyFor('y'));
  await expect.poll(() => linesWith('tint')).toEqual(guard);
  await why(workbench).submit('It would divide by zero.');
  await page.keyboard.press('3');
  await expect.poll(() => linesWith('4px solid')).toEqual(guard);

  await test.step('attention earns the lines of the cell with the cursor', async () => {
    await workbench.updateSettings({ 'peruse.pace': 'skim' });
    await line('def mean').click();
    await expect
      .poll(() => linesWith('2px dotted'))
      .toEqual(['def mean(values):', 'return sum(values) / len(values)']);
    await line('from prices').click();
    await workbench.updateSettings({ 'peruse.pace': 'manual' });
    await expect(workbench.statusItem('a.ipynb 7/13')).toBeVisible();
  });

  await test.step('an unsaved line in one cell moves the card in another', async () => {
    await page.keyboard.insertText('\nimport os');
    await expect(workbench.statusItem('a.ipynb 7/14')).toBeVisible();
    await why(workbench).page.getByText('a.ipynb:8-9').click();
    await expect(workbench.statusItem('Cell 4 of 5')).toBeVisible();
    await expect.poll(() => linesWith('4px solid')).toEqual(guard);
  });

  await test.step('a link opens the notebook again, at its cell', async () => {
    await workbench.runCommand('View: Revert and Close Editor');
    await expect(workbench.activeTab).toHaveCount(0);
    await why(workbench).page.getByText('a.ipynb:7-8').click();
    await expect(workbench.statusItem('Cell 4 of 5')).toBeVisible();
    await expect(workbench.activeTab).toHaveText('a.ipynb');
  });
});
