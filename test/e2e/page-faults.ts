import type { Locator } from '@playwright/test';
import axe from 'axe-core';

/** What axe-core finds wrong with a webview, and whether the page as a whole scrolls sideways. */
export async function faultsOf(body: Locator): Promise<string[]> {
  if (!(await body.evaluate(() => 'axe' in window))) await body.evaluate(axe.source);
  return body.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ iframes: false });
    const overflow = document.documentElement.scrollWidth > innerWidth ? ['it scrolls sideways'] : [];
    return [...overflow, ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))];
  });
}
