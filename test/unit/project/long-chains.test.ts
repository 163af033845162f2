import { expect, it } from 'vitest';
import { graphOf } from './drawing';
import { LONG_CHAINS } from './long-chains';

// The benchmark checks that the time for these is linear.
it.each(LONG_CHAINS)('links $length $name without overflowing the stack', async ({ textOf, length }) => {
  const graph = await graphOf(textOf(length));
  const links = graph.files.all.flatMap((file) => graph.linksIn(file));
  expect(links.filter(({ isCertain }) => isCertain)).not.toEqual([]);
  const { target } = links.at(-1)!;
  expect(graph.linksTo(target)).toHaveLength(links.filter((link) => link.target === target).length);
});
