import type { Score } from '../../../src/core/review/rating';
import { Backups } from '../../../src/study/backup/backups';
import type { RatingResult } from '../../../src/study/cards/ratings';
import type { Study } from '../../../src/study/study';
import { findProject } from '../../../src/system/disk/project-folder';
import { backupPorts } from '../../../src/system/port-wiring';
import { nodeRuntime } from '../../../src/system/node-runtime';
import { passage, Project } from '../study/project';
import { Model, render, type ModelCard, type Reading } from './model';

export const FILE = 'a.py';
export const FUNCTIONS = 5;
const LENGTH = 8;
/** A function keeps enough of its first lines to be known again. */
const MOST_DELETED = 2;
/** Longer than the minute in which attention is one reading. No number of steps makes an hour. */
const STEP_MS = 431_000;

/** A real project with two writers, and the model of it. Each step is done to both. */
export class World {
  readonly model = new Model(FUNCTIONS, LENGTH);
  readonly project = new Project({ [FILE]: render(this.model.text) });
  readonly writers: Study[] = [];
  private readonly skews = [0, 0];
  private time = Date.parse('2026-03-02T02:00:00Z');
  /** Takes back the last thing that was done to a card. */
  private takeBack: ((study: Study) => Promise<unknown>) | undefined;

  static async start(): Promise<World> {
    const world = new World();
    world.project.git('branch', 'side');
    for (const writer of [0, 1]) await world.restart(writer);
    return world;
  }

  /** A new window, whose clock is right unless it is a writer's. */
  open(writer?: number): Promise<Study> {
    const now = () => ({
      epochMs: this.time + (writer === undefined ? 0 : this.skews[writer]),
      offsetMinutes: 480,
    });
    return this.project.open({ runtime: { ...nodeRuntime, now } });
  }

  /** A moment passes, and the writer sees what the other wrote, as a window soon does. */
  async turnOf(writer: number): Promise<Study> {
    this.time += STEP_MS;
    await this.writers[writer].journal.refresh();
    return this.writers[writer];
  }

  async restart(writer: number) {
    await this.writers[writer]?.projections.save();
    this.writers[writer] = await this.open(writer);
  }

  setClock(writer: number, skewMs: number) {
    this.skews[writer] = skewMs;
  }

  sleep(days: number) {
    this.time += days * 86_400_000;
  }

  async read(study: Study, at: number, length: number, how: 'hand' | 'attention') {
    const { source, range, lines } = await this.linesAt(study, at, length);
    if (how === 'hand') await study.reading.mark({ source, range });
    else {
      await study.targets.track(FILE);
      await study.reading.earn({ source, ranges: [range], seconds: 3 });
      await study.reading.flush();
    }
    this.model.marking.push({ writer: study, lines, text: [...this.model.text] });
  }

  async unmark(study: Study, at: number, length: number) {
    const { model } = this;
    const { source, range, lines } = await this.linesAt(study, at, length);
    const ids = new Set(lines.map(({ id }) => id));
    const isWholeFile = lines.length === model.text.length;
    const isTaken = ({ id }: { id: number }) => isWholeFile || ids.has(id);
    const hit = model.readings.filter((reading) => model.left(reading).some(isTaken));
    await study.reading.unmark({ source, range });
    if (hit.length > 0)
      model.marking.push({ writer: study, taken: new Map(hit.map((reading) => [reading, isTaken])) });
  }

  async undoReading(study: Study) {
    await study.reading.undoLast();
    const last = this.model.marking.findLast(({ writer }) => writer === study);
    this.model.marking = this.model.marking.filter((each) => each !== last);
  }

  async answer(study: Study, owner: number, score: Score) {
    const range = this.model.rangeOf(owner);
    if (!range) return;
    const [question, answer] = [`Question ${this.model.next()}?`, `Answer ${this.model.next()}.`];
    const prompt = await study.asking.putOwn(await passage(study, FILE, range.start, range.end), question);
    const card = { id: prompt.card, question, owners: [owner], scores: [] };
    this.model.cards.push(card);
    this.rated(study, card, await study.ratings.rate(prompt, { score, answer }, { facts: [] }, 'en'));
  }

  async review(study: Study, index: number, score: Score, force: boolean) {
    const card = this.cardAt(index);
    if (!card) return;
    const { prompt } = await study.reviews.open(card.id, force);
    this.rated(study, card, await study.ratings.rate(prompt, { score, answer: '' }, { facts: [] }, 'en'));
  }

  async reword(study: Study, index: number) {
    const card = this.cardAt(index);
    if (!card) return;
    card.question = `Question ${this.model.next()}?`;
    await study.cards.reword(card.id, card.question);
    this.takeBack = undefined;
  }

  async attach(study: Study, index: number, owner: number) {
    const [card, range] = [this.cardAt(index), this.model.rangeOf(owner)];
    if (!card || !range) return;
    const undo = await study.cards.attach(card.id, await passage(study, FILE, range.start, range.end));
    card.owners.push(owner);
    this.takeBack = () => undo().then(() => card.owners.pop());
  }

  async undo(study: Study) {
    await this.takeBack?.(study);
    this.takeBack = undefined;
  }

  edit(at: number, how: 'insert' | 'change' | 'delete' | 'deleteFunction') {
    const { model } = this;
    const { text } = model;
    const index = at % text.length;
    const line = text[index];
    const firstLeft = text.filter(({ id, owner }) => owner === line.owner && id <= FUNCTIONS * LENGTH).length;
    if (how === 'insert') text.splice(index + 1, 0, model.newLine(line.owner));
    if (how === 'change' && !line.isHead) text[index] = { ...line, edits: model.next() };
    if (how === 'delete' && !line.isHead && firstLeft > LENGTH - MOST_DELETED) text.splice(index, 1);
    if (how === 'deleteFunction' && text.filter(({ isHead }) => isHead).length > 2)
      model.texts[model.branch] = text.filter(({ owner }) => owner !== line.owner);
    this.project.commit(how, { [FILE]: render(model.text) });
    this.fileChanged();
  }

  switchBranch() {
    this.model.branch = this.model.branch === 'main' ? 'side' : 'main';
    this.project.git('switch', this.model.branch);
    this.fileChanged();
  }

  /** The reader may go on reading in a new window before they restore. */
  async clean(study: Study, readsFirst: boolean) {
    const backupsOf = ({ journal }: Study) =>
      new Backups(journal, backupPorts(findProject(this.project.root), this.project.dataHome));
    await backupsOf(study).save();
    this.project.git('clean', '-xfd');
    const next = await this.open();
    if (readsFirst) await this.read(next, 0, 2, 'hand');
    for (const { backup } of await backupsOf(next).lost(true)) await backupsOf(next).restore(backup);
  }

  private rated(study: Study, card: ModelCard, { savedRating, card: real }: RatingResult) {
    const { model } = this;
    const { score, answer } = real.attempts.find(({ id }) => id === savedRating.events.at(-1))!;
    // An answer adds a reading only where some of its lines were not read.
    const isReading = study.journal.log.active('read').some(({ id }) => savedRating.events.includes(id));
    const lines = model.text.filter(({ owner }) => owner === card.owners[0]);
    const reading: Reading = { writer: study, lines, text: [...model.text] };
    if (isReading) model.marking.push(reading);
    if (answer) model.answers.push(answer);
    card.scores.push(score);
    this.takeBack = async (other) => {
      await other.ratings.undo(savedRating);
      card.scores.pop();
      model.marking = model.marking.filter((each) => each !== reading);
      model.answers = model.answers.filter((each) => each !== answer);
      if (answer) model.cards = model.cards.filter((each) => each !== card);
    };
  }

  private async linesAt(study: Study, at: number, length: number) {
    const { text } = this.model;
    const start = (at % text.length) + 1;
    const end = Math.min(text.length, start + length - 1);
    return { ...(await passage(study, FILE, start, end)), lines: text.slice(start - 1, end) };
  }

  private cardAt(index: number): ModelCard | undefined {
    return this.model.cards[index % this.model.cards.length];
  }

  private fileChanged() {
    for (const { changes } of this.writers) changes.publish({ kind: 'file', path: FILE, how: 'saved' });
  }
}
