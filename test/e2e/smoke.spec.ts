import { existsSync } from 'node:fs';
import { expect, test } from './harness/test';

test('the VSIX starts in a clean editor, whose window is focused and whose clock can be moved', async ({
  launch,
}) => {
  const workbench = await launch({
    copy: { '.': 'sample' },
    extensions: ['probe'],
    now: '2031-03-02T12:00Z',
  });
  const expectReport = async (report: RegExp) => {
    await workbench.runCommand('Probe: Report');
    await expect(workbench.notification(report)).toBeVisible();
  };

  await test.step('Peruse activates quietly', async () => {
    await workbench.openFile('README.md');
    await expect(workbench.notifications).toHaveCount(0);
    await expectReport(/^focused at Sun Mar 02 2031 12:/);
  });

  await test.step('the clock moves under a running editor, and stays through a reload', async () => {
    workbench.clock.advance({ hours: 3 });
    await expectReport(/Sun Mar 02 2031 15:/);
    await workbench.reload();
    await expectReport(/Sun Mar 02 2031 15:/);
  });

  await test.step('a restart a day later, in another time zone, restores the window', async () => {
    await workbench.openFile('jobqueue/job.py');
    await workbench.restart({
      timeZone: 'Asia/Shanghai',
      whileClosed: () => workbench.clock.advance({ days: 1 }),
    });
    await expectReport(/Mon Mar 03 2031 23:/);
    await expect(workbench.activeTab).toContainText('job.py');
  });

  expect(existsSync(workbench.path('.peruse'))).toBe(false);
});
