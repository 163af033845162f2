import assert from 'node:assert/strict';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../src/core/files/paths';
import { splitLines } from '../../src/core/text/lines';
import { countLines, type LineRange } from '../../src/core/text/line-range';
import type { Study } from '../../src/study/study';
import { nodeRuntime } from '../../src/system/node-runtime';
import type { Measurement } from './measure';
import { annotate, PATH } from './study/annotated-file';
import { markersOf, withStudies } from './study/study-with-worker';
import { ownHeap, workerHeap } from './study/heap-size';
import { largePythonFile } from './large-python-file';

const HOURS = 8;
const WRITE_EVERY_MS = 60_000;
const WRITES_PER_HOUR = 3_600_000 / WRITE_EVERY_MS;
const WRITES_PER_ANSWER = 5;
const MB = 1_000_000;

/** A reader goes through the file once, and adds a comment before every write. Each is followed by new markers. */
export default function measure(): Promise<Measurement[]> {
  const { name, text } = largePythonFile();
  return withStudies(async (folder, open) => {
    const lines = splitLines(text);
    const stride = lines.length / (HOURS * WRITES_PER_HOUR);
    const moment = { epochMs: Date.parse('2026-03-02T09:00:00Z'), offsetMinutes: 0 };
    writeFileSync(join(folder, PATH), text);
    const heapBefore = await ownHeap();
    const added = [0];
    const study = await open({ runtime: { ...nodeRuntime, now: () => ({ ...moment }) } });
    await study.targets.track(PATH);

    for (let write = 0; write < HOURS * WRITES_PER_HOUR; write++) {
      moment.epochMs += WRITE_EVERY_MS;
      annotate(lines, Math.floor(write * stride) + write + 1, write);
      writeFileSync(join(folder, PATH), `${lines.join('\n')}\n`);
      study.changes.publish({ kind: 'file', path: PATH, how: 'saved' });
      const [start, next] = [write, write + 1].map((at) => Math.floor(at * stride) + write + 2);
      const { source } = await markersOf(study);
      await study.reading.earn({
        source,
        ranges: [{ start, end: next - 1 }],
        seconds: WRITE_EVERY_MS / 1000,
      });
      await study.reading.flush();
      if ((write + 1) % WRITES_PER_ANSWER === 0) await answer(study, { start: start - 20, end: start });
      if ((write + 1) % WRITES_PER_HOUR === 0)
        added.push(((await ownHeap()) + (await workerHeap()) - heapBefore) / MB);
    }
    assert.ok(countLines((await markersOf(study)).read) >= splitLines(text).length, 'Reading was lost.');

    return [
      {
        name: `Heap added in eight hours in \`${name}\``,
        value: Math.max(...added),
        unit: 'MB',
        limit: { atMost: 100 },
      },
      { name: '… of which in the first hour', value: added[1], unit: 'MB' },
      { name: '… and in the last', value: added[HOURS] - added[HOURS - 1], unit: 'MB' },
      {
        name: 'Files in `.peruse/`',
        value: bytesIn(join(folder, DATA_FOLDER)) / MB,
        unit: 'MB',
        limit: { atMost: 10 },
      },
    ];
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
