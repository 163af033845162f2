import { expect, it } from 'vitest';
import { stateOfStop } from '../../../src/core/plan/stop-state';

it.each([
  ['explained by one solid answer', { read: 9, explained: 2 }, {}, 'explained'],
  ['only read while a weaker answer stands', { read: 9, explained: 2 }, { hasWeakAnswer: true }, 'read'],
  ['unread until a line is read', {}, {}, 'unread'],
  ['begun while lines are left', { read: 4 }, {}, 'begun'],
  ['changed while a read line is', { read: 4, changed: 1 }, {}, 'changed'],
])('a stop is %s', (_, counts, facts, state) => {
  const tally = { lines: 9, read: 0, changed: 0, explained: 0, ...counts };
  expect(stateOfStop(tally, 9 - tally.read, { hasWeakAnswer: false, ...facts })).toBe(state);
});
