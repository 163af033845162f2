import assert from 'node:assert/strict';
import type { LocationCache } from '../../src/study/ports/location-cache';
import type { Study } from '../../src/study/study';
import { grammarFor } from '../../src/system/syntax/grammars';
import { loadGrammar } from '../../src/system/syntax/load-grammar';
import { median, type Measurement } from './measure';
import { PATH, VERSIONS, writeAnnotated } from './study/annotated-file';
import { markersOf, withStudies } from './study/study-with-worker';
import { largePythonFile } from './large-python-file';

const [WARM_UP, RUNS] = [4, 9];
const NO_CACHE: LocationCache = { load: () => new Map(), save: () => Promise.resolve() };

/** Every run has a new study, which remembers nothing but what is on disk. */
export default function opening(): Promise<Measurement[]> {
  const { name, text } = largePythonFile();
  return withStudies(async (folder, open) => {
    await writeAnnotated(folder, text);
    const parser = await loadGrammar(grammarFor(PATH) ?? assert.fail('No grammar reads Python.'));
    const timeToMarkers = async (study: Study): Promise<number> => {
      const time = await processorTime(() => markersOf(study));
      const { cards, read, changed } = await markersOf(study);
      assert.deepEqual([cards.length, changed.length, read.length > 450], [VERSIONS, 0, true]);
      await study.projections.save();
      return time;
    };
    const [cached, uncached, parses]: number[][] = [[], [], []];
    for (let run = 0; run < WARM_UP + RUNS; run++) {
      uncached.push(await timeToMarkers(await open({ locationCache: NO_CACHE })));
      cached.push(await timeToMarkers(await open()));
      parses.push(await processorTime(() => parser.parse(text, () => undefined)));
    }
    const typical = (times: number[]): number => median(times.slice(WARM_UP));
    const baseline = { name: 'a bare parse', value: typical(parses) };
    return [
      {
        name: `Markers of \`${name}\` from ${VERSIONS} versions`,
        value: typical(cached),
        unit: 'ms',
        limit: { times: 10, baseline },
      },
      {
        name: '… with no cache on disk',
        value: typical(uncached),
        unit: 'ms',
        limit: { times: 30, baseline },
      },
      { name: '… and in a new process, which starts the worker', value: uncached[0], unit: 'ms' },
    ];
  });
}

/** Milliseconds, over all threads. Other processes do not add to it, and work in parallel does. */
async function processorTime(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
