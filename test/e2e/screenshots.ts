// Makes the README's recording and the walkthrough's pictures, by using the packaged extension on the sample.
import { join } from 'node:path';
import sharp from 'sharp';
import { root } from '../../scripts/folders';
import { runTask } from '../../scripts/run-task';
import { expect } from './harness/expect';
import { launch } from './harness/launch';
import { linesWith, why } from './peruse';

const SIZE = { width: 1366, height: 740 };
const pathOf = (name: string) => join(root, 'media', 'screenshots', name);

runTask(async () => {
  const workbench = await launch({
    copy: { '.': 'sample' },
    // The command on show then names no folder of this user. The second variable keeps the login shell's PATH out.
    env: { PATH: '/usr/bin:/bin', VSCODE_CLI: '1' },
    size: SIZE,
    settings: {
      'peruse.pace': 'manual',
      'editor.minimap.enabled': false,
      'editor.stickyScroll.enabled': false,
      'editor.occurrencesHighlight': 'off',
      'editor.fontSize': 12,
    },
  });
  const { page, editor, quickInput } = workbench;
  const panel = why(workbench);
  const frames: { image: Buffer; ms: number }[] = [];
  const hold = async (ms: number) => {
    await page.mouse.move(20, 500);
    frames.push({ image: await page.screenshot({ animations: 'disabled' }), ms });
  };
  const type = async (text: string) => {
    for (const words of text.match(/(\S+ ?){1,2}/g)!) {
      await page.keyboard.insertText(words);
      await hold(200);
    }
  };
  const shoot = (name: string, x: number, width: number, height = 500) =>
    page.screenshot({ path: pathOf(`${name}.png`), clip: { x, y: 35, width, height } });

  try {
    await workbench.setTheme('dark');
    const wayIn = workbench.view('Route').welcome.getByRole('button');
    await expect(wayIn).toBeVisible();
    await wayIn.click();
    await expect(quickInput.row('The whole project')).toBeVisible();
    await hold(1000);
    await type('how a failed job is retried');
    await hold(700);
    await page.keyboard.press('Enter');
    await expect(panel.main).toContainText('Stop 1 of');
    await expect(editor.root).toContainClass('focused');
    await hold(2500);
    await shoot('route', 0, 800);

    await workbench.view('Route').row('_held_by').click();
    await expect(panel.main).toContainText('Broker._held_by');
    await hold(800);
    await workbench.updateSettings({ 'peruse.pace': 'skim' });
    for (let lines = 1; lines <= 4; lines++) {
      await expect
        .poll(async () => (await linesWith(workbench, 'pending')).length)
        .toBeGreaterThanOrEqual(lines);
      await hold(400);
    }
    await shoot('gutter', 348, 1018);

    await editor.goToLine(159);
    await workbench.updateSettings({ 'peruse.pace': 'manual' });
    await panel.button('Ask me why').click();
    await expect(panel.answer).toBeFocused();
    await hold(3500);
    await type('A slow worker could finish a job that another worker has leased since.');
    await hold(800);
    await shoot('ask', 348, 1018);
    await panel.submit('');
    await expect(panel.main).not.toContainText('Looking through');
    await hold(1500);
    await page.keyboard.press('e');
    await expect(panel.page.locator('.consent .removed').first()).toBeVisible();
    await expect(page.locator('.monaco-diff-editor .line-delete').first()).toBeVisible();
    await hold(3000);
    await page.keyboard.press('y');
    await expect(panel.page.locator('.finding')).toContainText('It broke', { timeout: 120_000 });
    await hold(4500);
    await shoot('loop', 348, 1018, 682);
    await page.keyboard.press('3');
    await expect.poll(() => linesWith(workbench, 'solid')).not.toEqual([]);
    await expect(workbench.view('Queue').row('tomorrow')).toBeVisible();
    await hold(2500);
  } finally {
    await workbench.close();
  }
  await sharp(
    frames.map(({ image }) => image),
    { join: { animated: true } },
  )
    .gif({ delay: frames.map(({ ms }) => ms), dither: 0 })
    .toFile(pathOf('tour.gif'));
});
