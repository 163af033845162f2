import { describe, expect, it } from 'vitest';
import { breathe } from '../../../src/system/breathing';

/** Longer than a slice, so that the slice is over whatever else the machine does. */
function longStep() {
  const start = performance.now();
  while (performance.now() - start < 10);
}

describe('long work that breathes', () => {
  it('takes turns in order, with a turn of the event loop after each long step', async () => {
    const steps: string[] = [];
    const work = async (name: string) => {
      for (let step = 0; step < 3; step++) {
        await breathe();
        longStep();
        steps.push(name);
        setImmediate(() => steps.push('.'));
      }
    };

    await Promise.all(['a', 'b', 'c'].map(work));

    expect(steps.join('')).toBe('a.b.c.a.b.c.a.b.c');
  });
});
