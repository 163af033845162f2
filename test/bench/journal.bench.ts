import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../../scripts/folders';
import type { EventDraft } from '../../src/core/journal/events';
import { studyDay, timestamp } from '../../src/core/time/day';
import { ChangeStream } from '../../src/study/change-stream';
import { Journal } from '../../src/study/journal';
import { DiskJournal, JOURNAL_FOLDER } from '../../src/system/disk/journal-store';
import { findProject } from '../../src/system/disk/project-folder';
import { nodeRuntime } from '../../src/system/node-runtime';
import { type Measurement, medianTimes } from './measure';

const EVENTS_PER_FILE = 50;
const FILES = 2000;

export default async function (): Promise<Measurement[]> {
  const root = writeJournal();
  try {
    const [parsing, value] = await medianTimes([() => readAndParse(root), () => load(root)], { runs: 5 });
    const baseline = { name: 'reading and `JSON.parse`', value: parsing };
    return [{ name: 'Loading 100,000 events', value, unit: 'ms', limit: { times: 4, baseline } }];
  } finally {
    removeFolder(root);
  }
}

async function load(root: string): Promise<Journal> {
  const journal = new Journal(new DiskJournal(findProject(root)), new ChangeStream(), nodeRuntime);
  await journal.refresh();
  if (journal.log.size !== FILES * EVENTS_PER_FILE) throw new Error('Some events were not loaded.');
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

/** Writes a journal with two writers a day, and returns its project's folder. */
function writeJournal(): string {
  const root = scratchFolder('journal');
  mkdirSync(join(root, JOURNAL_FOLDER), { recursive: true });
  for (let file = 0; file < FILES; file++) {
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
