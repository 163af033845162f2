import { expect, it } from 'vitest';
import { stopsAround } from '../../../src/core/plan/stop-at-cursor';

const stop = (name: string, start: number, end: number, isRead = false) => ({
  name,
  path: 'a.py',
  range: { start, end },
  unread: isRead ? [] : [{ start, end }],
});
const STOPS = [
  stop('outer', 1, 20, true),
  { name: 'gone', path: 'a.py', unread: [] },
  stop('inner', 5, 8),
  stop('last', 30, 40),
];

it.each([
  ['passes over a stop whose code is gone', 'a.py', 2, 'outer', 'inner'],
  ['takes the narrowest stop', 'a.py', 6, 'inner', 'last'],
  ['goes from the last stop to the first that is unread', 'a.py', 30, 'last', 'inner'],
  ['goes there from another file too', 'b.py', 6, undefined, 'inner'],
])('the next stop %s', (_, path, line, here, next) => {
  const found = stopsAround(STOPS, { path, line });
  expect([found.here?.name, found.next?.name]).toEqual([here, next]);
});

it('there is no next stop when all the others are read', () => {
  expect(
    stopsAround([stop('a', 1, 2, true), stop('b', 3, 4)], { path: 'a.py', line: 3 }).next,
  ).toBeUndefined();
});

it('a look at other code does not lose the place on the route', () => {
  expect(stopsAround(STOPS, { path: 'notes.md', line: 1 }, STOPS[2]).next?.name).toBe('last');
});
