import { describe, expect, it } from 'vitest';
import { align } from '../../../src/core/locate/align';
import { locate } from '../../../src/core/locate/locate';
import { projectMarks } from '../../../src/core/locate/project-marks';
import { alignWithDelta } from '../../../src/core/locate/align-with-delta';
import { deltaBetween } from '../../../src/core/text/line-delta';
import { drawn, locationDrawn, parsed, signed } from './drawing';

const BASE = `
   |def load(path):
   |    text = read(path, strict)
   |    return parse(text)
   |
   |def save(path, data):
   |    write(path, dump(data))`;

async function viaBase(variant: string, after: string, base = BASE) {
  const { lines } = drawn(base);
  const alignment = align(await parsed('a.py', lines), await parsed('a.py', drawn(after).lines));
  return alignWithDelta(alignment, deltaBetween(lines, drawn(variant).lines, 100) ?? []);
}

async function check(variant: string, after: string, base?: string): Promise<void> {
  expect(projectMarks(await viaBase(variant, after, base), signed(drawn(variant)))).toEqual({
    read: signed(drawn(after), '='),
    changed: signed(drawn(after), '~'),
  });
}

describe('a variant of a base', () => {
  const noted = BASE.replace(' |    return', '=|    # May raise on a bad file.\n=|    return');

  it('has the lines that the delta inserted found', () => check(noted, ` |import os${noted}`));

  it('has an inserted line found after an edit', () =>
    check(noted, noted.replace('=|    # May raise on a bad file.', '~|    # Raises on a bad file.')));

  it('has an inserted line found after a move', () =>
    check(noted, `${BASE.replace(' |    return', '=|    return')}\n=|    # May raise on a bad file.`));

  it('loses an inserted line that was discarded', () =>
    check(noted, BASE.replace(' |    return', '=|    return')));

  it('has a line read that only the base had differently', () => {
    const edited = BASE.replace(
      ' |    text = read(path, strict)',
      '=|    text = read(path, strict)  # whole',
    );
    return check(edited, edited);
  });

  it('has a line changed when the edit was taken back', () =>
    check(
      BASE.replace(' |    text = read(path, strict)', '=|    text = read(path, lenient)'),
      BASE.replace(' |    text', '~|    text'),
    ));

  it('takes its line back from a deleted line that was like it', () =>
    check(' |check(first)\n=|check(first, second)', '=|check(first, second)', ' |check(first)'));

  it('does not have a joined line read when the delta removed a part of it', () =>
    check(
      '=|send(\n=|    message,\n=|)',
      '~|send(message, urgent)',
      ' |send(\n |    message,\n |    urgent,\n |)',
    ));

  it('keeps a card on a whole function that is rewritten later', async () => {
    const after = ' |import os\n~|def save(store):\n~|    store.commit()';
    const alignment = await viaBase(noted, after);
    expect(alignment.before.outline.map(({ range }) => range)).toEqual([
      { start: 1, end: 4 },
      { start: 6, end: 7 },
    ]);
    expect(locate(alignment, { start: 6, end: 7 })).toEqual(locationDrawn(after));
  });
});
