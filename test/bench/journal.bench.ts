import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../../scripts/project';
import type { EventDraft } from '../../src/core/journal/events';
import { studyDay, timestamp } from '../../src/core/time/day';
import { Journal } from '../../src/study/journal';
import { DiskJournal, JOURNAL_FOLDER } from '../../src/system/disk/journal-store';
import { findProject } from '../../src/system/disk/project-folder';
import { nodeRuntime } from '../../src/system/runtime';
import { type Measurement, median, timeOnce } from './measure';

const EVENTS_PER_FILE = 50;
const FILES = 2000;
const [WARM_UP, RUNS] = [1, 9];

export default async function (): Promise<Measurement[]> {
  const [large, small] = [journalOf(FILES), journalOf(FILES / 10)];
  try {
    const [parsing, loading, loadingSmall] = await inTurns([
      () => readAndParse(large),
      () => load(large, FILES),
      () => load(small, FILES / 10),
    ]);
    const name = 'Load 100,000 events from 2,000 files';
    return [
      {
        name,
        value: loading,
        unit: 'ms',
        limit: { times: 3, baseline: { name: 'reading and JSON.parse alone', value: parsing } },
      },
      {
        name: `${name}, against a tenth`,
        value: loading,
        unit: 'ms',
        limit: { times: 12, baseline: { name: '10,000 events from 200 files', value: loadingSmall } },
      },
    ];
  } finally {
    [large, small].forEach(removeFolder);
  }
}

/** Each job's median. None inherits another's garbage. */
async function inTurns(jobs: (() => unknown)[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run < WARM_UP + RUNS; run++) {
    for (const [index, job] of jobs.entries()) {
      global.gc?.();
      times[index].push(await timeOnce(job));
    }
  }
  return times.map((each) => median(each.slice(WARM_UP)));
}

async function load(root: string, files: number): Promise<Journal> {
  const journal = new Journal(new DiskJournal(findProject(root)), nodeRuntime);
  await journal.refresh();
  if (journal.log.size !== files * EVENTS_PER_FILE) throw new Error('Some events were not loaded.');
  return journal;
}

function readAndParse(root: string): unknown[] {
  const folder = join(root, JOURNAL_FOLDER);
  const events = [];
  for (const name of readdirSync(folder)) {
    for (const line of readFileSync(join(folder, name), 'utf8').split('\n'))
      if (line) events.push(JSON.parse(line));
  }
  return events;
}

/** Two writers a day. */
function journalOf(files: number): string {
  const root = scratchFolder('journal');
  mkdirSync(join(root, JOURNAL_FOLDER), { recursive: true });
  for (let file = 0; file < files; file++) {
    const writer = hashOf(`writer ${file}`).slice(0, 8);
    const events = Array.from({ length: EVENTS_PER_FILE }, (_, index) => {
      const now = {
        epochMs: Date.parse('2026-01-01') + file * 43_200_000 + index * 15_000,
        offsetMinutes: 480,
      };
      const id = `${writer}-${index.toString(36).padStart(5, '0')}`;
      return { v: 1, id, at: timestamp(now), day: studyDay(now, 4), ...draftOf(file, index, writer) };
    });
    const text = events.map((event) => `${JSON.stringify(event)}\n`).join('');
    writeFileSync(join(root, JOURNAL_FOLDER, `${events[0].day}-${writer}.jsonl`), text);
  }
  return root;
}

/** Of a file's fifty events, 39 are reading, 3 cards, 7 ratings and one an undo. */
function draftOf(file: number, index: number, writer: string): EventDraft {
  const path = `src/package_${file % 20}/module_${file % 300}.py`;
  const [snapshot, commit] = [hashOf(`${file} ${index >> 4}`), hashOf(`${file >> 3}`).slice(0, 40)];
  const range = { start: index * 20 + 1, end: index * 20 + 6 };
  const [anchor, card] = [{ path, snapshot, range }, `${writer}${index % 3}`];
  if (index < 39) {
    const functions = [`Worker.step_${index}`];
    return {
      type: 'read',
      path,
      snapshot,
      ranges: [range],
      how: 'attention',
      fresh: 5,
      seconds: 15,
      functions,
      commit,
    };
  }
  if (index < 42) {
    const question = `Why does step_${index} give up before it has tried the job again?`;
    return { type: 'card', card, question, kind: 'guard', key: `guard:step_${index}`, anchor, commit };
  }
  if (index === 49) return { type: 'cancel', ids: [`${writer}-00001`] };
  const answer = `The server bans a client after ${index} failures, so one more try would cost every other job too.`;
  const note = `.peruse/notes/2026-01-01-module_${file % 300}.py.md`;
  return { type: 'attempt', card, score: 2, mode: 'counted', answer, anchor, note, commit };
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
