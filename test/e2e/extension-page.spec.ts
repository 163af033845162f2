import { expect, test } from './harness/test';

test('the extension’s page has no dead link or picture, and leads into the manual', async ({ launch }) => {
  const workbench = await launch();
  const { page } = workbench;
  const content = page
    .locator('iframe.webview')
    .filter({ visible: true })
    .contentFrame()
    .frameLocator('#active-frame');
  // The editor takes the address off a link that it will not follow.
  const dead = () =>
    content.locator('a:not([id]), img').evaluateAll((elements) =>
      elements
        .filter((element) => {
          if (element instanceof HTMLImageElement) return element.naturalWidth === 0;
          const target = decodeURI(element.getAttribute('href') ?? '');
          return target.startsWith('#')
            ? !document.getElementById(target.slice(1))
            : !target.startsWith('https://');
        })
        .map((element) => element.outerHTML),
    );

  await workbench.runCommand('View: Show Extensions');
  await page
    .locator('.extension-list-item', { hasText: 'Peruse' })
    .filter({ hasNotText: /companion/i })
    .click();
  await content.getByRole('link', { name: 'Reviews', exact: true }).first().click();
  await expect(content.getByRole('heading', { name: 'Reviews', level: 1 })).toBeInViewport();
  expect(await dead()).toEqual([]);

  await page.locator('.extension-editor .navbar').getByText('Changelog').click();
  await expect(content.getByRole('heading', { name: 'Changelog', level: 1 })).toBeVisible();
  expect(await dead()).toEqual([]);
});
