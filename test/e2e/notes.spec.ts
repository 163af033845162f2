import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from './harness/test';
import { manageData } from './peruse';

const NAME = '2026-03-02-a.py.md';

test('a move of the notes that is refused leaves them where they are looked for', async ({ launch }) => {
  const workbench = await launch({
    files: { [`old/${NAME}`]: 'Old.\n', [`other/${NAME}`]: 'Other.\n', 'old/2026-03-03-b.py.md': 'B.\n' },
    settings: { 'peruse.notes.folder': 'old' },
  });
  const moveTo = async (folder: string) => {
    await manageData(workbench, 'Move Notes');
    await expect(workbench.quickInput.input).toHaveValue('old');
    await workbench.quickInput.submit(folder);
  };

  await test.step('to a note with unsaved edits, which closing it would drop', async () => {
    await workbench.openFile(`other/${NAME}`);
    await workbench.page.keyboard.type('Unsaved ');
    await expect(workbench.activeTab).toContainClass('dirty');
    await moveTo('other');
    await expect(workbench.notification('has unsaved edits')).toBeVisible();
  });

  await test.step('with a note whose encoding is not known', async () => {
    writeFileSync(workbench.path('old/2026-03-03-b.py.md'), Buffer.from([0xb1, 0xca]));
    await moveTo('new');
    await expect(workbench.notification('is not Unicode')).toBeVisible();
  });

  await test.step('and then goes through', async () => {
    rmSync(workbench.path('old/2026-03-03-b.py.md'));
    await workbench.openFile(`old/${NAME}`);
    await moveTo('new');
    await expect(workbench.notification('Your notes are now in new')).toBeVisible();
    expect(['old', 'new'].map((folder) => existsSync(workbench.path(`${folder}/${NAME}`)))).toEqual([
      false,
      true,
    ]);
  });

  await test.step('and what is typed in the open note goes to its new place', async () => {
    await expect(workbench.editor.root).toContainClass('focused');
    await workbench.page.keyboard.type('Still ');
    await workbench.runCommand('File: Save');
    await expect.poll(() => readFileSync(workbench.path(`new/${NAME}`), 'utf8')).toBe('Still Old.\n');
    expect(existsSync(workbench.path(`old/${NAME}`))).toBe(false);
    await expect(workbench.page.locator('.tab', { hasText: NAME })).toHaveCount(2);
  });
});
