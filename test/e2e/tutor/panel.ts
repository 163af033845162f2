import { INVENTED } from '../../unit/tutor/replies';
import { expect } from '../harness/expect';
import type { Workbench } from '../harness/workbench';

export const ANSWER = 'It tries three times and then stops.';

/** The Why panel, for a reader who uses the tutor on worker.py. */
export class Panel {
  readonly root;
  readonly tutor;
  readonly problem;

  constructor(private readonly workbench: Workbench) {
    this.root = workbench.webview().locator('main');
    this.tutor = this.root.locator('.tutor');
    this.problem = this.root.getByRole('alert');
  }

  button(name: string | RegExp) {
    return this.root.getByRole('button', { name });
  }

  box(name: string) {
    return this.root.getByRole('textbox', { name, exact: true });
  }

  async ask(): Promise<void> {
    await this.workbench.openFile('worker.py');
    await this.workbench.editor.goToLine(11);
    await this.workbench.runCommand('Peruse: Ask Me Why');
    await expect(this.root).toHaveAttribute('data-step', 'answer');
  }

  async answer(text: string): Promise<void> {
    await this.box('Your answer').fill(text);
    await this.button('Submit').click();
    await expect(this.root).toHaveAttribute('data-step', 'check');
  }

  async rate(name: string): Promise<void> {
    await this.button(new RegExp(`^${name}`)).click();
    await expect(this.root).toHaveAttribute('data-step', 'rated');
  }

  async expectFailure(message: string): Promise<void> {
    await this.button('Ask the tutor').click();
    await expect(this.problem).toContainText(message);
    await expect(this.root.locator('blockquote')).toHaveText(ANSWER);
    await expect(this.button(/^Solid/)).toBeEnabled();
  }

  /** The limit is short only here, where no slow machine can trip it by chance. */
  async expectStall(): Promise<void> {
    await this.workbench.updateSettings({ 'peruse.tutor.timeout': 2 });
    await this.expectFailure('sent nothing for 2 s');
    await this.workbench.updateSettings({ 'peruse.tutor.timeout': undefined });
  }

  async cancelOnce(hasArrived: () => boolean): Promise<void> {
    await this.button('Ask the tutor').click();
    await expect.poll(hasArrived).toBe(true);
    await this.button('Cancel').click();
    await expect(this.button('Ask the tutor')).toBeVisible();
    await expect(this.problem).toHaveCount(0);
  }

  async expectInventedQuoteMarked(): Promise<void> {
    await expect(this.tutor.locator('li', { hasText: INVENTED.text })).toContainText('Unverified');
    await expect(this.root).not.toContainText(/GaveUp|Secret/);
  }
}
