import { expect as base } from '@playwright/test';

/** How long any one wait may take. It is generous because it only catches a hang, also on a busy machine. */
export const PATIENCE = 45_000;

/** Configured here and not in playwright.config.ts, so that a script outside the runner waits as long. */
export const expect = base.configure({ timeout: PATIENCE });

/** Repeats `attempt` until it succeeds. Each wait inside it should be short. */
export async function retry(attempt: () => Promise<unknown>): Promise<void> {
  await expect(attempt).toPass({ timeout: PATIENCE, intervals: [100] });
}
