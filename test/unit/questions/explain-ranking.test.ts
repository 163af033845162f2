import { expect, it } from 'vitest';
import { explainRanking } from '../../../scripts/sweep/ranking-explanation';
import { NEW_READER, open } from './asking';

it('says of every question that was found where it stands, and why', async () => {
  const file = await open(
    'a.py',
    'def send(a, b):\n    if a is None:\n        return\n    if a.start < b.end:\n        fold(a)\n    paths = set()\n    post(paths)\ndef other():\n    with lock: pass\n',
  );
  expect(explainRanking(file, NEW_READER, { line: 2 }).filter((line) => !line.endsWith('?')))
    .toMatchInlineSnapshot(`
    [
      "a.py:1-7 send",
      "  leads (43): threshold.equal-sides at line 4",
      "      - its tier is detail",
      "      - in its change, "<" becomes "<="",
      "  minor (35): data.new-set at line 6",
      "      - its tier is minor",
      "      - threshold.equal-sides at line 4 leads nearby",
      "  dropped (0): guard.early-return at line 2",
      "      - it is routine: an argument is missing, and a local is lacking",
      "      - in its change, "if a is None:\\n        return" is removed",
    ]
  `);
  const ofOne = explainRanking(file, NEW_READER, { topic: 'data.new-set' });
  expect(ofOne.filter((line) => !line.startsWith('    '))).toEqual([
    'a.py:1-7 send',
    '  minor (35): data.new-set at line 6',
  ]);
  expect(ofOne[3]).toMatch(/\p{sc=Han}/u);
});
