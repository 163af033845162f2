import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { MapLink } from '../../../src/core/map/code-map';
import { nodeAfterKey, type Position } from '../../../src/webview/map/arrow-keys';
import { inColumnsByLinks, layOut } from '../../../src/webview/map/layout';

/** Any route: a forest in reading order, with more links that go anywhere. */
const routes = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(4), fc.integer({ min: 80, max: 180 }), fc.integer({ min: 40, max: 80 })), {
      minLength: 1,
      maxLength: 14,
    }),
    fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 }),
  )
  .map(([stops, pairs]) => {
    let column = -1;
    const nodes = stops.map(([depth, width, height], index) => {
      column = Math.min(depth, column + 1);
      return { id: `n${index}`, column, width, height };
    });
    const ends = [
      ...nodes.map((node, index) => [
        nodes.slice(0, index).findLast((each) => each.column < node.column),
        node,
      ]),
      ...pairs.map((pair) => pair.map((index) => nodes[index % nodes.length])),
    ];
    const links = ends.flatMap(([from, to]): MapLink | [] =>
      from && to && from !== to ? { from: from.id, to: to.id, kind: 'call' } : [],
    );
    return { nodes, links };
  });

describe('the layout', () => {
  it('keeps columns in line, and every node on the page and clear of the others', () => {
    fc.assert(
      fc.property(routes, fc.boolean(), ({ nodes, links }, isByLinks) => {
        const { boxes, curves, width, height } = layOut(
          isByLinks ? inColumnsByLinks(nodes, links) : nodes,
          links,
          500,
        );
        expect(boxes).toHaveLength(nodes.length);
        boxes.forEach((box, index) => {
          expect(Math.min(box.x, width - box.x)).toBeGreaterThan(box.width / 2);
          expect(Math.min(box.y, height - box.y)).toBeGreaterThan(box.height / 2);
          const last = boxes[index - 1];
          if (last?.column === box.column) {
            expect(box.x).toBe(last.x);
            expect(box.y - last.y).toBeGreaterThan((box.height + last.height) / 2);
          } else if (last) expect(box.x - last.x).toBeGreaterThan((box.width + last.width) / 2);
        });
        for (const { path } of curves) expect(path).not.toMatch(/NaN|undefined/);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('spreads a flat route along its calls', () => {
    const nodes = [...'abcd'].map((id) => ({ id, column: 0, width: 100, height: 40 }));
    const links = ['ca', 'ab', 'cb'].map(([from, to]) => ({ from, to, kind: 'call' }) as const);
    expect(inColumnsByLinks(nodes, links).map(({ column }) => column)).toEqual([1, 2, 0, 0]);
  });
});

describe('the arrow keys', () => {
  //  a ─┐     ┌─ d ── g
  //     ├─ c ─┼─ e
  //  b ─┘     └─ f
  const boxes = Object.entries({
    a: [-1, 1],
    b: [-1, 4],
    c: [0, 2],
    d: [1, 0],
    e: [1, 2],
    f: [1, 4],
    g: [2, 0],
  }).map(([id, [column, y]]) => ({ id, column, y }));
  const links = ['ac', 'bc', 'cd', 'ce', 'cf', 'dg', 'ef'].map(([from, to]) => ({ from, to }));

  /** The nodes that the keys lead through. */
  function press(current: string, keys: string) {
    let position: Position = { current };
    return keys.split(' ').reduce((visited, key) => {
      const next = nodeAfterKey(`Arrow${key}`, position, boxes, links)!;
      position = { current: next, previous: position.current };
      return visited + next;
    }, '');
  }

  it.each([
    ['follow a link to the nearest node', 'c', 'Left Right Right', 'ace'],
    ['go back the way that they came', 'f', 'Left Right', 'cf'],
    ['follow no link that is not there, nor one within a column', 'e', 'Right', 'e'],
    [
      'reach every node going down, and stop at the end',
      'a',
      'Down Down Down Down Down Down Down',
      'bcdefgg',
    ],
    ['stop at the start', 'b', 'Up Up', 'aa'],
  ])('%s', (_, start, keys, visited) => expect(press(start, keys)).toBe(visited));

  it('leave other keys alone', () => {
    expect(nodeAfterKey('Tab', { current: 'c' }, boxes, links)).toBeUndefined();
  });
});
