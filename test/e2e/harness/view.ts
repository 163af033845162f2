import type { Locator, Page } from '@playwright/test';

export interface TreeRow {
  label: string;
  description: string;
  /** 1 at the top of the tree. */
  level: number;
}

/** A view in the side bar, found by its title. */
export class View {
  readonly root: Locator;
  /** The text and buttons that an empty view shows. */
  readonly welcome: Locator;

  constructor(page: Page, title: string) {
    const header = page.locator('.pane-header .title', { hasText: new RegExp(`^${title}`, 'i') });
    this.root = page.locator('.pane').filter({ has: header });
    this.welcome = this.root.locator('.welcome-view-content');
  }

  /** The first row whose label holds this text. */
  row(label: string | RegExp): Locator {
    const name = this.root.page().locator('.label-name', { hasText: label });
    return this.root.getByRole('treeitem').filter({ has: name }).first();
  }

  /** The rows on screen, from the top. A long tree draws only those. */
  async rows(): Promise<TreeRow[]> {
    return this.root.locator('.monaco-list-rows > [role="treeitem"]').evaluateAll((rows) =>
      rows
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
        .map((row) => ({
          label: row.querySelector('.label-name')?.textContent?.trim() ?? '',
          description: row.querySelector('.label-description')?.textContent?.trim() ?? '',
          level: Number(row.ariaLevel),
        })),
    );
  }

  /** Opens a row by its arrow, which does not run the row's command. */
  async expand(label: string | RegExp): Promise<void> {
    const row = this.row(label);
    if ((await row.getAttribute('aria-expanded')) !== 'true') await row.locator('.monaco-tl-twistie').click();
    await row.and(this.root.locator('[aria-expanded="true"]')).waitFor();
  }
}
