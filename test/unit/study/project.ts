import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Score } from '../../../src/core/review/rating';
import { formatRange } from '../../../src/core/text/line-range';
import type { Passage } from '../../../src/core/text/source';
import { createStudy, type Ports, type Study } from '../../../src/study/study';
import { findProject } from '../../../src/system/disk/project-folder';
import { diskPorts } from '../../../src/system/port-wiring';
import { nodeRuntime } from '../../../src/system/node-runtime';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';
import { git } from '../../git';

const syntax = createTreeSitterSyntax();

/** A scratch folder on the real disk, with real git and grammars, and a clock that the test sets. */
export class Project {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'peruse-')));
  /** The data folder of the machine that it is on. */
  dataHome = mkdtempSync(join(process.env.XDG_DATA_HOME!, 'home-'));
  private moment = { epochMs: 0, offsetMinutes: 0 };

  constructor(files: Record<string, string> = {}, { git: hasGit = true } = {}) {
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true }));
    this.setClock('2026-03-02T10:00:00+08:00');
    this.write(files);
    if (!hasGit) return;
    this.git('init', '--initial-branch=main');
    this.commit('Start');
  }

  /** A new writer that has loaded the journal and looked for renames, as after a restart. */
  async open(overrides: Partial<Ports> = {}) {
    const now = () => ({ ...this.moment, epochMs: this.moment.epochMs++ });
    const study = createStudy({
      ...diskPorts(findProject(this.root), syntax),
      runtime: { ...nodeRuntime, now },
      ...overrides,
    });
    await study.importWorktreeJournals();
    await study.journal.refresh();
    await study.renames.discover({ includeStubs: true });
    return study;
  }

  /** Local time with its offset. */
  setClock(time: string) {
    const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(time)!;
    this.moment = { epochMs: Date.parse(time), offsetMinutes: Number(`${sign}1`) * (+hours * 60 + +minutes) };
  }

  write(files: Record<string, string | Uint8Array>) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.file(path)), { recursive: true });
      writeFileSync(this.file(path), content);
    }
  }

  read(path: string) {
    return readFileSync(this.file(path), 'utf8');
  }

  file(path: string) {
    return join(this.root, path);
  }

  git(...args: string[]) {
    return git(this.root, ...args);
  }

  commit(message: string, files: Record<string, string> = {}) {
    this.write(files);
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '--message', message);
  }
}

/** All of the file, without a range. */
export async function passage(study: Study, path: string, start?: number, end = start) {
  const source = await study.sources.get(path);
  return { source, range: { start: start ?? 1, end: end ?? source.lines.length } };
}

export async function mark(study: Study, path: string, start?: number, end = start) {
  return study.reading.mark(await passage(study, path, start, end));
}

/** Asks the reader's own question on the lines, and rates the answer. */
export async function answer(
  study: Study,
  path: string,
  start: number,
  end: number,
  score: Score = 2,
  text = 'Because.',
) {
  const prompt = await study.asking.putOwn(await passage(study, path, start, end), `Why ${start}-${end}?`);
  return study.ratings.rate(prompt, { score, answer: text }, { facts: [] }, 'en');
}

export async function review(study: Study, id: string, score: Score, force = false) {
  const { prompt } = await study.reviews.open(id, force);
  return study.ratings.rate(prompt, { score, answer: '' }, { facts: [] }, 'en');
}

/** The file's lines by state, as `1-4 9`. */
export async function states(study: Study, path: string) {
  const { read, changed, rated } = await study.progress.ofFile(path);
  const [r, c, e] = [read, changed, rated.solid].map((ranges) => ranges.map(formatRange).join(' '));
  return { read: r, changed: c, explained: e };
}

/** Where the card is, as `same a.py:3-4` or `missing`. */
export async function whereIs(study: Study, id: string) {
  const { place } = await study.places.of(study.cards.get(id));
  if (!place || place.state === 'missing') return place?.state;
  return `${place.state} ${place.path}:${formatRange(place.range)}`;
}

/** Where each of the note's links leads now. */
export async function linkedPlaces(project: Project, study: Study, note: string) {
  const links = study.notes.linksIn(note, project.read(note));
  return Promise.all(links.map(({ anchor }) => study.noteLinks.placeOf(anchor)));
}

/** The commit that is evidence for the lines, if there is one. */
export async function commitFacts(study: Study, lines: Passage, signal?: AbortSignal) {
  const found = await study.evidence.authorshipOf(lines, 'en', signal);
  return found ? [found.fact] : [];
}
