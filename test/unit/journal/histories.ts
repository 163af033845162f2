import fc from 'fast-check';
import { doubtEventsFold } from '../../../src/core/doubts/doubt';
import { aliasesFold } from '../../../src/core/files/rename-aliases';
import type { EventDraft, EventType, JournalEvent } from '../../../src/core/journal/events';
import type { EventLog } from '../../../src/core/journal/log';
import { settingsFold } from '../../../src/core/journal/settings';
import { noteIndexFold } from '../../../src/core/notes/note-index';
import { savedRoutes } from '../../../src/core/plan/saved-routes';
import { readingsFold, unmarkedFold } from '../../../src/core/reading/marks';
import { deckFold } from '../../../src/core/review/cards-from-events';
import { studyDay, timestamp } from '../../../src/core/time/day';
import { targetsFold } from '../../../src/study/files/targets';

const MAX_EVENTS = 60;

// Few values of each kind, so that events meet: on one card, in one file and in one millisecond.
const idOf = (index: number) => `${'abc'[index % 3]}-${index}`;
const eventId = fc.nat(MAX_EVENTS / 2).map(idOf);
const path = fc.constantFrom('a.py', 'b.py', 'lib/a.py');
const card = fc.constantFrom('x', 'y');
const doubt = fc.constantFrom('d', 'e');
const text = fc.constantFrom('Why?', '为什么？', 'Two\nlines\u2028');
const day = fc.constantFrom('2026-03-04', '2026-04-01');
const snapshot = fc.constantFrom('a'.repeat(64), 'b'.repeat(64));
const range = fc.tuple(fc.nat(9), fc.nat(5)).map(([at, more]) => ({ start: at + 1, end: at + 1 + more }));
const ranges = fc.array(range, { minLength: 1, maxLength: 2 });
const anchor = fc.record({ path, snapshot, range });
const routeId = fc.constantFrom('r1', 'r2');
const stopId = fc.constantFrom('s1', 's2', 's3');
const note = fc.constant('.peruse/notes/2026-03-02-a.py.md');

type Fields<T extends EventType> = {
  [K in Exclude<keyof EventDraft<T>, 'type'>]?: fc.Arbitrary<EventDraft<T>[K]>;
};

/** A new type of event does not compile until it is here. */
const FIELDS: { [T in EventType]: Fields<T> } = {
  cancel: { ids: fc.array(eventId, { maxLength: 3 }) },
  settings: { dayStartHour: fc.nat(23) },
  encoding: { path, encoding: fc.constantFrom('gbk', 'latin1'), stated: fc.boolean() },
  track: { path, kind: fc.constant('file') },
  rename: { from: path, to: path },
  read: {
    path,
    snapshot,
    ranges,
    how: fc.constantFrom('hand', 'attention'),
    fresh: fc.nat(5),
    seconds: fc.nat(9),
    functions: fc.constant([]),
  },
  unread: { marks: fc.array(fc.record({ id: eventId, ranges }, { requiredKeys: ['id'] }), { maxLength: 3 }) },
  link: { anchor, note },
  dismiss: { path, key: text },
  card: { card, question: text, kind: fc.constant('own'), anchor },
  attempt: {
    card,
    score: fc.constantFrom(0, 1, 2, 3),
    mode: fc.constantFrom('counted', 'forced', 'practice'),
    answer: text,
    anchor,
    note,
  },
  attach: { card, anchor },
  reword: { card, question: text },
  postpone: { card, until: day },
  suspend: { card },
  remove: { card },
  doubt: { doubt, text, anchor, calls: fc.constant([]) },
  investigate: { doubt, stage: fc.constantFrom('suspected', 'refuted') },
  trace: { doubt, anchor, text },
  close: { doubt },
  route: { route: routeId, title: text },
  plan: { anchor, route: fc.option(routeId, { nil: undefined }), stop: stopId, parent: stopId },
  prune: { stop: stopId },
  goal: { paths: fc.array(path, { minLength: 1, maxLength: 2 }), by: day },
};

const WEIGHTS: Record<string, number> = { attempt: 6, cancel: 3, read: 3, card: 3 };
const draft = fc.oneof(
  ...Object.entries(FIELDS).map(([type, fields]) => ({
    arbitrary: fc.record({ type: fc.constant(type), ...fields }),
    weight: WEIGHTS[type] ?? 1,
  })),
);
const moment = fc.record({
  epochMs: fc.nat(11).map((step) => Date.parse('2026-03-02') + step * 8 * 3_600_000),
  offsetMinutes: fc.constantFrom(-480, 0, 345),
});

const order = fc.option(
  moment.map(({ epochMs }) => epochMs),
  { nil: undefined, freq: 2 },
);

/** The events of three writers whose clocks and zones disagree. */
export const history: fc.Arbitrary<JournalEvent[]> = fc
  .array(fc.tuple(draft, moment, order), { minLength: 1, maxLength: MAX_EVENTS, size: 'max' })
  .map((drafts) =>
    drafts.map(([body, when, order], index) => {
      const event = { v: 1, id: idOf(index), at: timestamp(when), order, day: studyDay(when, 4), ...body };
      return JSON.parse(JSON.stringify(event)) as JournalEvent;
    }),
  );

/** Every event at least once and some several times, in any order, split anywhere. */
export function deliveryOf(events: JournalEvent[]): fc.Arbitrary<JournalEvent[][]> {
  return fc
    .array(fc.constantFrom(...events), { maxLength: 10 })
    .map((repeats) => [...events, ...repeats])
    .chain((all) =>
      fc.tuple(
        fc.shuffledSubarray(all, { minLength: all.length }),
        fc.uniqueArray(fc.nat(all.length), { maxLength: 8 }),
      ),
    )
    .map(([all, cuts]) => [0, ...cuts.sort((a, b) => a - b)].map((from, n) => all.slice(from, cuts[n])));
}

/** As text, so that the order of a map counts too, and later events cannot change it. */
export function stateOf(log: EventLog): string {
  return JSON.stringify([
    log.size,
    log.state(settingsFold),
    log.state(deckFold).all(),
    [...log.state(targetsFold)],
    [...log.state(aliasesFold)],
    [...log.state(readingsFold)],
    [...log.state(unmarkedFold)],
    [...log.state(doubtEventsFold)],
    Object.values(log.state(noteIndexFold)).map((map) => [...map]),
    savedRoutes(log),
    log.active('encoding', 'dismiss', 'goal'),
  ]);
}
