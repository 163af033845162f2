import { writeFileSync } from 'node:fs';
import { test as base, type TestInfo } from '@playwright/test';
import { launch, type LaunchOptions } from './launch';
import type { Workbench } from './workbench';

export { expect } from './expect';

/** A test gets `launch`. What it launches is closed after it, and leaves a screenshot and logs if it failed. */
export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<Workbench> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  launch: async ({}, use, info) => {
    const launched: Workbench[] = [];
    await use(async (options) => {
      const workbench = await launch(options);
      launched.push(workbench);
      return workbench;
    });
    for (const [index, workbench] of launched.entries()) {
      try {
        if (info.status !== info.expectedStatus) await keepEvidence(workbench, `window-${index + 1}`, info);
      } finally {
        await workbench.close();
      }
    }
  },
});

async function keepEvidence(workbench: Workbench, name: string, info: TestInfo): Promise<void> {
  const [log, screenshot] = [info.outputPath(`${name}.log`), info.outputPath(`${name}.png`)];
  writeFileSync(log, workbench.logs());
  await info.attach('logs', { path: log, contentType: 'application/octet-stream' });
  if (workbench.page.isClosed()) return;
  await workbench.screenshot(screenshot);
  await info.attach('screenshot', { path: screenshot });
}
