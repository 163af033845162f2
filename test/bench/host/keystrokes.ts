import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Measurement } from '../measure';
import { threadTime, untilIdle } from './clock';
import type { Job } from './job';
import { OwnTime } from './own-time';
import { executeCommand, goTo, inactivePeruse, open, showsCards } from './window';

const STEPS = 200;
const BETWEEN_STEPS_MS = 60;
const COMMENT = '  # so that the caller can try again';

/** Each step is charged with all that Peruse does until the next one, timers and promises included. */
export async function keystrokes({ name, tracked }: Job): Promise<Measurement[]> {
  const peruse = inactivePeruse();
  const own = new OwnTime(peruse);
  await peruse.activate();
  await executeCommand('workbench.view.extension.peruse');
  const editor = await open(tracked);
  await untilIdle();
  assert.ok(await showsCards(editor), 'The file has no markers.');

  const measure = async (what: string, step: (at: number) => Thenable<unknown>): Promise<Measurement[]> => {
    const [ours, hosts]: number[][] = [[], []];
    for (let at = 0; at < STEPS; at++) {
      const [oursBefore, hostBefore] = [own.total, threadTime()];
      await step(at);
      await sleep(BETWEEN_STEPS_MS);
      ours.push(own.total - oursBefore);
      hosts.push(threadTime() - hostBefore);
    }
    assert.ok(Math.max(...ours) > 0, `Peruse never heard of ${what}.`);
    return [
      { name: `${what} in ${name}, 95th percentile`, value: p95(ours), unit: 'ms', limit: { atMost: 1 } },
      { name: '… the whole host', value: p95(hosts), unit: 'ms' },
    ];
  };

  const scrolls = await measure('A scroll', () =>
    executeCommand('editorScroll', { to: 'down', by: 'line', value: 3 }),
  );
  assert.ok(editor.visibleRanges[0].start.line > STEPS, 'The editor did not scroll.');
  goTo(editor, 1000);
  await untilIdle();
  const moves = await measure('An arrow key', () => executeCommand('cursorDown'));
  await executeCommand('cursorEnd');
  const typing = await measure('A keystroke', (at) =>
    executeCommand('type', { text: COMMENT[at % COMMENT.length] }),
  );
  assert.ok(editor.document.version > STEPS, 'The editor took no keystrokes.');
  await editor.document.save();
  return [...typing, ...moves, ...scrolls];
}

function p95(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];
}
