import { expect, it } from 'vitest';
import { passage } from '../study/project';
import { Shell, useBuiltCommand } from './shell';

useBuiltCommand();

it('notes the answer to a question across functions when its card is rated by --score', async () => {
  const shell = new Shell({
    'store.py': 'class Store:\n    def save(self, row):\n        check(row)\n        write(row)\n',
    'vault.py':
      'from store import Store\n\nclass Vault(Store):\n    def save(self, row):\n        write(seal(row))\n',
  });
  const study = await shell.open();
  await study.index.update();
  const lines = await passage(study, 'vault.py', 4, 5);
  const [question] = await study.asking.questions(lines, 'en');
  const prompt = await study.asking.put(lines.source, question);
  const { savedRating } = await study.ratings.rate(
    prompt,
    { score: 2, answer: 'It seals.' },
    { facts: [] },
    'en',
  );

  shell.peruse('review', savedRating.card, '--score', '2', '--force');
  expect(shell.read(savedRating.entry.note)).toContain('The inherited Store.save');
});
