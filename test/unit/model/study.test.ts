// PERUSE_MODEL_RUNS and PERUSE_MODEL_SEED make a longer or another run.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { eachLine } from '../../../src/core/text/line-range';
import { addDays } from '../../../src/core/time/day';
import type { Study } from '../../../src/study/study';
import { contentsOf, timesIn } from '../data/studied';
import { states, whereIs } from '../study/project';
import type { Model } from './model';
import { FILE, FUNCTIONS, World } from './world';

const RUNS = Number(process.env.PERUSE_MODEL_RUNS ?? 10);
const SEED = Number(process.env.PERUSE_MODEL_SEED ?? 1);
const HOUR_MS = 3_600_000;

const at = fc.noBias(fc.nat(59));
const length = fc.constantFrom(1, 3, 8, 20, 60);
const owner = fc.nat(FUNCTIONS - 1);
const score = fc.constantFrom(0, 1, 2, 3);
const skew = fc.constantFrom(0, -HOUR_MS, HOUR_MS, -24 * 365 * HOUR_MS, 24 * 365 * HOUR_MS);

type Act = (world: World, study: Study, writer: number) => unknown;

function step<T extends unknown[]>(
  weight: number,
  name: string,
  values: { [K in keyof T]: fc.Arbitrary<T[K]> },
  act: (...values: T) => Act,
) {
  const arbitrary = fc.tuple(fc.nat(1), fc.tuple<T>(...values)).map(([writer, args]) => ({
    writer,
    act: act(...args),
    toString: () => `${writer}:${name}(${args.join()})`,
  }));
  return { weight, arbitrary };
}

const anyStep = fc.oneof(
  step(
    5,
    'read',
    [at, length, fc.constantFrom('hand', 'attention')],
    (...args) =>
      (world, study) =>
        world.read(study, ...args),
  ),
  step(
    2,
    'unmark',
    [at, length],
    (...args) =>
      (world, study) =>
        world.unmark(study, ...args),
  ),
  step(2, 'undoReading', [], () => (world, study) => world.undoReading(study)),
  step(
    3,
    'answer',
    [owner, score],
    (...args) =>
      (world, study) =>
        world.answer(study, ...args),
  ),
  step(
    3,
    'review',
    [at, score, fc.boolean()],
    (...args) =>
      (world, study) =>
        world.review(study, ...args),
  ),
  step(2, 'reword', [at], (index) => (world, study) => world.reword(study, index)),
  step(
    3,
    'attach',
    [at, owner],
    (...args) =>
      (world, study) =>
        world.attach(study, ...args),
  ),
  step(2, 'undo', [], () => (world, study) => world.undo(study)),
  step(
    5,
    'edit',
    [at, fc.constantFrom('insert', 'change', 'delete', 'deleteFunction')],
    (...args) =>
      (world) =>
        world.edit(...args),
  ),
  step(2, 'switchBranch', [], () => (world) => world.switchBranch()),
  step(1, 'clean', [fc.boolean()], (readsFirst) => (world, study) => world.clean(study, readsFirst)),
  step(2, 'setClock', [skew], (ms) => (world, _, writer) => world.setClock(writer, ms)),
  step(1, 'sleep', [fc.constantFrom(1, 7)], (days) => (world) => world.sleep(days)),
  step(1, 'restart', [], () => (world, _, writer) => world.restart(writer)),
);

async function checkLines(study: Study, model: Model) {
  const progress = await study.progress.ofFile(FILE);
  const [read, changed] = [progress.read, progress.changed].map(
    (ranges) => new Set(ranges.flatMap(eachLine)),
  );
  const everRead = model.readings.flatMap((reading) => model.left(reading));
  for (const [index, line] of model.text.entries()) {
    const state = read.has(index + 1) ? 'read' : changed.has(index + 1) ? 'changed' : 'unread';
    const readings = model.readingsOf(line);
    let allowed = ['read', 'changed'];
    if (readings.some(({ text }) => model.isAmongSame(line, text))) allowed = ['read'];
    if (readings.length === 0) allowed = [everRead.some(({ id }) => id === line.id) ? 'changed' : 'unread'];
    expect(allowed, `line ${index + 1} is ${state}`).toContain(state);
  }

  const ids = new Set(model.text.map(({ id }) => id));
  const lost = model.readings.filter((reading) => model.left(reading).some(({ id }) => !ids.has(id)));
  if (
    lost.length > 0 &&
    lost.length === model.readings.length &&
    new Set(lost.map(({ text }) => text.map(({ id }) => id).join())).size === 1
  )
    expect(read.size, 'a file that lost read code since it was read is not all read').toBeLessThan(
      model.text.length,
    );
}

async function checkCards(study: Study, model: Model) {
  const cards = study.cards
    .all()
    .map(({ id, question, attempts }) => ({ id, question, scores: attempts.map((each) => each.score) }));
  expect(cards).toEqual(model.cards.map(({ id, question, scores }) => ({ id, question, scores })));
  for (const { id, owners } of model.cards) {
    const range = owners.map((each) => model.rangeOf(each)).findLast(Boolean);
    expect((await whereIs(study, id))?.replace(/^\w+ /, '')).toBe(
      range ? `${FILE}:${range.start}-${range.end}` : 'missing',
    );
    const { due, interval } = study.cards.get(id).schedule;
    expect(due <= addDays(study.journal.today(), interval), `due on ${due}`).toBe(true);
  }
}

async function check(world: World) {
  const { model, project } = world;
  const study = await world.open();
  await checkLines(study, model);
  await checkCards(study, model);
  expect(await study.doctor.examine()).toMatchObject({ damage: [], missingSnapshots: [], missingCards: [] });
  const notes = Object.values(contentsOf(project, '.peruse/notes')).join();
  expect(model.answers.filter((answer) => timesIn(notes, answer) !== 1)).toEqual([]);

  const lines = await states(study, FILE);
  for (const writer of world.writers) {
    await writer.journal.refresh();
    expect(await states(writer, FILE), 'an open window agrees with a new one').toEqual(lines);
  }
}

it(
  'a study says what a plain model of it says, whatever two writers do',
  { timeout: RUNS * 60_000 },
  async () => {
    const property = fc.asyncProperty(
      fc.array(anyStep, { minLength: 1, maxLength: 50, size: 'max' }),
      async (steps) => {
        const world = await World.start();
        for (const { writer, act } of steps) {
          await act(world, await world.turnOf(writer), writer);
          await check(world);
        }
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: RUNS });
  },
);
