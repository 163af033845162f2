import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isBelowRoot, ROOT } from '../../../src/core/files/paths';
import { EventLog } from '../../../src/core/journal/log';
import { snapshotsInUse } from '../../../src/core/journal/snapshot-references';
import { parseLine } from '../../../src/core/journal/parse';
import { codeLink, findCodeLinks, relinkMovedNote } from '../../../src/core/notes/code-link';
import { history, stateOf } from './histories';

const seed = 20260302;

/** The text with a few stretches replaced. */
function spliced(text: string, pieces: fc.Arbitrary<string>) {
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), pieces), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text),
    );
}

describe('a journal line', () => {
  /** Whatever is accepted must be safe to fold, among the events that it came with. */
  function expectValueOrCause(line: string, others: Parameters<EventLog['add']>[0] = []) {
    const parsed = parseLine(line);
    if (parsed.kind === 'damaged') expect(parsed.cause).toMatch(/^.{3,200}$/);
    if (parsed.kind !== 'event') return parsed.kind;
    const log = new EventLog();
    log.add([parsed.event, ...others]);
    stateOf(log);
    expect(Date.parse(parsed.event.at)).not.toBeNaN();
    expect([...snapshotsInUse(log).values()].filter((path) => !isBelowRoot(path))).toEqual([]);
    return parsed.kind;
  }

  it('of any characters, or any JSON, is never an event and never throws', () => {
    const line = fc.oneof(fc.string({ unit: 'binary' }), fc.json());
    fc.assert(
      fc.property(line, (text) => expectValueOrCause(text) !== 'event'),
      { seed, numRuns: 3000 },
    );
  });

  it('with characters spoiled gives an event or a cause', () => {
    const kinds = new Set<string>();
    const pieces = fc.oneof(
      fc.constantFrom('', '"', '\\', '{', ']', '-', '9', 'null'),
      fc.string({ maxLength: 3 }),
    );
    for (const events of fc.sample(history, { seed, numRuns: 30 })) {
      const line = fc.constantFrom(...events).chain((event) => spliced(JSON.stringify(event), pieces));
      fc.assert(
        fc.property(line, (text) => void kinds.add(expectValueOrCause(text, events))),
        { seed, numRuns: 150 },
      );
    }
    expect([...kinds].sort()).toEqual(['damaged', 'event', 'newer']);
  });

  it('with any field set to any value gives an event or a cause', () => {
    const kinds = new Set<string>();
    const odd = [
      '',
      '..',
      '__proto__',
      'constructor',
      '0000-01-01',
      '9999-12-31',
      '2026-02-30',
      -1,
      1e308,
      [],
      {},
    ];
    const value = fc.oneof(fc.constantFrom(...odd, null, undefined), fc.jsonValue({ maxDepth: 2 }));
    for (const events of fc.sample(history, { seed, numRuns: 30 })) {
      const field = fc.constantFrom(
        ...new Set(events.flatMap(Object.keys)),
        'commit',
        'imported',
        '__proto__',
      );
      const property = fc.property(fc.constantFrom(...events), field, value, (event, name, put) => {
        kinds.add(expectValueOrCause(JSON.stringify({ ...event, [name]: put }), events));
      });
      fc.assert(property, { seed, numRuns: 150 });
    }
    expect([...kinds].sort()).toEqual(['damaged', 'event', 'newer']);
  });

  it.each([
    ['deeply nested', `${'['.repeat(1e6)}${']'.repeat(1e6)}`],
    ['of a million marker characters', '<'.repeat(1e6)],
    [
      'with a huge path',
      JSON.stringify({ v: 1, type: 'rename', from: '../'.repeat(1e6), to: '.'.repeat(1e6) }),
    ],
  ])('that is %s is damage, and no hang', (_, line) => {
    expect(expectValueOrCause(line)).toBe('damaged');
  });
});

describe('a line of a note', () => {
  const NOTE = '.peruse/notes/2026-03-02-a.py.md';
  const piece = fc.constantFrom(
    ...'[ ] ( ) ]( # #L -L 0 7 ../ ./ / \\ % %2e%2E%2f %00 %5C %E4 C%3A : a.py 代'.split(' '),
  );

  it('of anything gives only links within the root, in order and within the line', () => {
    let found = 0;
    const link = 'See [`a.py:3-9`](../../src/a.py#L3-L9) and [b](/b.py#L1).';
    const line = fc.oneof(
      spliced(link, piece),
      fc.string({ unit: piece, size: 'medium' }),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.property(line, (text) => {
      let passed = 0;
      for (const { from, to, path, range } of findCodeLinks(NOTE, text)) {
        expect(text.slice(from, to)).toMatch(/^\[.*\)$/s);
        expect([
          from >= passed,
          path === ROOT || isBelowRoot(path),
          1 <= range.start && range.start <= range.end,
        ]).not.toContain(false);
        passed = to;
        found++;
      }
      expect(relinkMovedNote(text, NOTE, 'notes/a.md').split('\n')).toHaveLength(text.split('\n').length);
    });
    fc.assert(property, { seed, numRuns: 10_000 });
    expect(found).toBeGreaterThan(1000);
  });

  it('that Peruse wrote leads back to its path and lines, also after the note is moved', () => {
    const name = fc.oneof(
      fc.string({ unit: 'grapheme', minLength: 1 }),
      fc.string({ unit: piece, minLength: 1 }),
    );
    const path = fc
      .array(name, { minLength: 1, maxLength: 3 })
      .map((names) => names.join('/'))
      .filter(isBelowRoot);
    const property = fc.property(path, fc.nat(99), fc.nat(9), (target, at, more) => {
      const range = { start: at + 1, end: at + 1 + more };
      const line = codeLink(NOTE, target, range, 'name');
      expect(findCodeLinks(NOTE, line)).toMatchObject([{ path: target, range }]);
      const moved = relinkMovedNote(line, NOTE, 'docs/mine/notes/a.md');
      expect(findCodeLinks('docs/mine/notes/a.md', moved)).toMatchObject([{ path: target, range }]);
    });
    fc.assert(property, { seed, numRuns: 2000 });
  });

  it.each(['](', '[', '](a#L1)', '](../', '%'])('of %s repeated has no link, and is no hang', (part) => {
    const line = part.repeat(300_000 / part.length);
    expect(findCodeLinks(NOTE, line)).toEqual([]);
    expect(relinkMovedNote(line, NOTE, NOTE).length).toBeGreaterThan(line.length / 2);
  });
});
