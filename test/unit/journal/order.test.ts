import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { JournalEvent } from '../../../src/core/journal/events';
import { EventLog } from '../../../src/core/journal/log';
import { deckFold } from '../../../src/core/review/cards-from-events';
import { ChangeStream } from '../../../src/study/change-stream';
import { Journal } from '../../../src/study/journal';
import { DiskJournal } from '../../../src/system/disk/journal-store';
import { findProject } from '../../../src/system/disk/project-folder';
import { nodeRuntime } from '../../../src/system/node-runtime';
import { Project } from '../study/project';
import { deliveryOf, history, stateOf } from './histories';

const seed = 20260302;
const delivered = history.chain((events) => fc.tuple(fc.constant(events), deliveryOf(events)));

function logOf(events: JournalEvent[]) {
  const log = new EventLog();
  log.add(events);
  return log;
}

describe('the state', () => {
  it('is the same for any order, split or duplication of journal files', async () => {
    const project = new Project({}, { git: false });
    const open = () =>
      new Journal(new DiskJournal(findProject(project.root)), new ChangeStream(), nodeRuntime);
    const property = fc.asyncProperty(delivered, async ([events, files]) => {
      rmSync(project.file('.peruse'), { recursive: true, force: true });
      const watching = open();
      for (const [index, file] of files.entries()) {
        const text = file.map((event) => `${JSON.stringify(event)}\n`).join('');
        project.write({ [`.peruse/journal/${(index * 7) % 10}.jsonl`]: text });
        await watching.refresh();
        stateOf(watching.log);
      }
      const restarted = open();
      await restarted.refresh();

      expect(restarted.damage).toEqual([]);
      expect(stateOf(restarted.log)).toBe(stateOf(logOf(events)));
      expect(stateOf(watching.log)).toBe(stateOf(logOf(events)));
    });
    await fc.assert(property, { seed, numRuns: 150 });
  });

  it('folded as events come in any order equals a full fold, at every step', () => {
    const property = fc.property(delivered, ([, batches]) => expectSameAtEveryStep(batches));
    fc.assert(property, { seed, numRuns: 300 });
  });

  it('folded as events come in the order of time equals a full fold, at every step', () => {
    const property = fc.property(history, (events) =>
      expectSameAtEveryStep(
        logOf(events)
          .all()
          .map((event) => [event]),
      ),
    );
    fc.assert(property, { seed, numRuns: 100 });
  });

  it('has a new revision whenever it differs', () => {
    const property = fc.property(delivered, ([, batches]) => {
      const log = new EventLog();
      const seen = new Map<number, string>();
      for (const event of batches.flat()) {
        log.add([event]);
        const cards = JSON.stringify(log.state(deckFold).all());
        expect(seen.get(log.revision(deckFold)) ?? cards).toBe(cards);
        seen.set(log.revision(deckFold), cards);
      }
    });
    fc.assert(property, { seed, numRuns: 100 });
  });
});

function expectSameAtEveryStep(batches: JournalEvent[][]) {
  const log = new EventLog();
  for (const [index, batch] of batches.entries()) {
    log.add(batch);
    expect(stateOf(log)).toBe(stateOf(logOf(batches.slice(0, index + 1).flat())));
  }
}
