import assert from 'node:assert/strict';
import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../../scripts/project';
import { DATA_FOLDER } from '../../src/core/files/paths';
import { splitLines } from '../../src/core/text/lines';
import { countLines, type LineRange } from '../../src/core/text/range';
import type { Study } from '../../src/study/study';
import { nodeRuntime } from '../../src/system/runtime';
import type { Measurement } from './measure';
import { annotate, PATH } from './study/annotated';
import { markersOf, withStudies } from './study/as-the-editor';
import { ownHeap, workerHeap } from './study/heap';
import { subject } from './subject';

const HOURS = 8;
const WRITE_EVERY_MS = 15_000;
const WRITES_PER_HOUR = 3_600_000 / WRITE_EVERY_MS;
const WRITES_PER_ANSWER = 20;
const MB = 1_000_000;

/** The journal and the file grow all day, and the heap with them. A leak is what a new window would not need. */
export default async function measure(): Promise<Measurement[]> {
  const evening = scratchFolder('evening');
  try {
    const [heap, ...others] = await longDay(evening);
    const baseline = { name: 'a new window on the same journal', value: await newWindow(evening) };
    return [
      heap,
      { ...heap, name: '… against starting afresh', limit: { times: 1.25, baseline } },
      ...others,
    ];
  } finally {
    removeFolder(evening);
  }
}

/** A reader goes through the file once, and adds a comment before every write. Each is followed by new markers. */
function longDay(copyTo: string): Promise<Measurement[]> {
  const { name, text } = subject();
  return withStudies(async (folder, open) => {
    const lines = splitLines(text);
    const stride = lines.length / (HOURS * WRITES_PER_HOUR);
    const moment = { epochMs: Date.parse('2026-03-02T09:00:00Z'), offsetMinutes: 0 };
    writeFileSync(join(folder, PATH), text);
    const [heapBefore, residentBefore] = [await ownHeap(), process.memoryUsage.rss()];
    const added = [0];
    const study = await open({ runtime: { ...nodeRuntime, now: () => ({ ...moment }) } });
    await study.targets.track(PATH);

    for (let write = 0; write < HOURS * WRITES_PER_HOUR; write++) {
      moment.epochMs += WRITE_EVERY_MS;
      annotate(lines, Math.floor(write * stride) + write + 1, write);
      writeFileSync(join(folder, PATH), `${lines.join('\n')}\n`);
      study.sources.forget({ path: PATH, how: 'saved' });
      const [start, next] = [write, write + 1].map((at) => Math.floor(at * stride) + write + 2);
      const { source } = await markersOf(study);
      await study.reading.earn({ source, ranges: [{ start, end: next - 1 }], seconds: 15 });
      await study.reading.flush();
      if ((write + 1) % WRITES_PER_ANSWER === 0) await answer(study, { start: start - 20, end: start });
      if ((write + 1) % WRITES_PER_HOUR === 0)
        added.push(((await ownHeap()) + (await workerHeap()) - heapBefore) / MB);
    }
    assert.ok(countLines((await markersOf(study)).read) >= splitLines(text).length, 'Reading was lost.');

    cpSync(folder, copyTo, { recursive: true });
    return [
      {
        name: `Eight hours in ${name}: heap added`,
        value: Math.max(...added),
        unit: 'MB',
        limit: { atMost: 100 },
      },
      { name: '… of which in the first hour', value: added[1], unit: 'MB' },
      { name: '… and in the last', value: added[HOURS] - added[HOURS - 1], unit: 'MB' },
      {
        name: '… resident memory added',
        value: (process.memoryUsage.rss() - residentBefore) / MB,
        unit: 'MB',
      },
      { name: '… files', value: bytesIn(join(folder, DATA_FOLDER)) / MB, unit: 'MB', limit: { atMost: 10 } },
      {
        name: '… a plain copy of each version',
        value: (HOURS * WRITES_PER_HOUR * Buffer.byteLength(text)) / MB,
        unit: 'MB',
      },
    ];
  });
}

/** The heap that is added by showing the markers and answering one question. */
function newWindow(copyOf: string): Promise<number> {
  return withStudies(async (folder, open) => {
    cpSync(copyOf, folder, { recursive: true });
    const before = await ownHeap();
    const study = await open();
    await markersOf(study);
    await answer(study, { start: 1, end: 20 });
    const added = (await ownHeap()) + (await workerHeap()) - before;
    assert.ok((await markersOf(study)).read.length > 0, 'The new window has no marks.');
    return added / MB;
  });
}

async function answer({ sources, asking, ratings }: Study, range: LineRange): Promise<void> {
  const source = await sources.get(PATH);
  const [question] = await asking.questions({ source, range }, 'en');
  const response = { score: 2, answer: 'The next step relies on it, and would fail without it.' } as const;
  await ratings.rate(await asking.put(source, question), response, question.evidence, 'en');
}

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => statSync(join(folder, path)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}
