import type { Locator, Page } from '@playwright/test';
import { expect, retry } from './expect';

/** The box at the top of the window: the palette, a quick pick or an input box. */
export class QuickInput {
  readonly widget: Locator;
  readonly input: Locator;
  readonly rows: Locator;

  constructor(private readonly page: Page) {
    this.widget = page.locator('.quick-input-widget');
    this.input = this.widget.locator('.quick-input-box input');
    this.rows = this.widget.locator('.quick-input-list .monaco-list-row').filter({ visible: true });
  }

  /** The row with exactly this label, or whose label matches. */
  row(label: string | RegExp): Locator {
    const name = this.page.locator('.quick-input-list-row:first-child .label-name');
    const exact =
      typeof label === 'string' ? new RegExp(`^\\s*${label.replace(/[^\w\s]/g, '\\$&')}\\s*$`) : label;
    return this.rows.filter({ has: name.filter({ hasText: exact }) }).first();
  }

  /**
   * Opens the palette afresh, types `text` and waits for `row`. The palette lists what exists as it opens,
   * and closes when something else takes the focus, so this tries again until the row is there.
   */
  async choose(text: string, row: Locator): Promise<void> {
    let wait = 1000;
    await retry(async () => {
      const timeout = (wait *= 1.5);
      if (await this.widget.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.input.fill(text, { timeout });
      await row.click({ trial: true, timeout });
    });
    await row.click();
  }

  async pick(label: string | RegExp): Promise<void> {
    await this.row(label).click();
  }

  /** Waits for an input box, or for the one whose prompt or title holds `prompt`, and submits `text`. */
  async submit(text: string, prompt?: string | RegExp): Promise<void> {
    await expect(this.widget.locator('.quick-input-message')).toBeVisible();
    if (prompt) await expect(this.widget).toContainText(prompt);
    await this.input.fill(text);
    await this.input.press('Enter');
  }
}
