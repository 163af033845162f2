import { linesIn } from '../../text/lines';
import { bagOfWords, likeness, sharedWeight, totalWeight } from '../scanning/bag';
import type { Scan } from '../scanning/scan';
import { bracketBalance } from '../scanning/state';
import { candidatesFor } from './candidates';
import { heaviestChain } from './chain';
import type { Gap } from './gaps';
import type { Spans } from './links';
import type { Matching, ScoredPair } from './matching';

/** The score that a pair needs: before moves are looked for, at its own place, and anywhere in its function. */
export const NEEDED = { sure: 0.8, inPlace: 0.5, displaced: 0.7 };
/** What each linked neighbour adds to the likeness of two lines. */
const NEIGHBOUR = 0.12;
/** A line with fewer letters and digits, such as `else:`, is like many others, and its likeness counts less. */
const TELLING = 10;
const CANDIDATES = 8;
const LONGEST_SPLIT = 16;

/** `from` to `lastFrom` became `to` to `lastTo`. One side at least is a single line. */
interface Edit extends ScoredPair {
  readonly lastFrom: number;
  readonly lastTo: number;
}

/** Links each line of a gap to its edited form, by the words that they share and by their neighbours. */
export function linkEdited(matching: Matching, gap: Gap, needed: number): void {
  const { before, after, links } = matching;
  const froms = gap.before.filter((from) => before.weight(from) > 0);
  const tos = gap.after.filter((to) => after.weight(to) > 0);
  const candidates = candidatesFor(
    froms.map((from) => before.bag(from)),
    tos.map((to) => after.bag(to)),
    CANDIDATES,
  );
  const edits: Edit[] = [];
  froms.forEach((from, at) => {
    for (const place of candidates[at] ?? []) {
      const to = tos[place] ?? 0;
      const edit = matching.mayLink(from, to) ? editOf(matching, from, to) : undefined;
      // The margin is what counts in the chain, so that two poor pairs do not outweigh one good one.
      if (edit && edit.score >= needed) edits.push({ ...edit, score: edit.score - needed + 0.1 });
    }
  });

  for (const { from, to, lastFrom, lastTo } of heaviestChain(withoutOutclassed(edits))) {
    if (!matching.areFree(from, to)) continue;
    if (from === lastFrom && to === lastTo) matching.link(from, to);
    else {
      for (let line = from; line <= lastFrom; line++) links.add(line, to, true);
      for (let line = to; line <= lastTo; line++) links.add(from, line, true);
    }
  }
}

/** Keeping the order is no reason to take a pair when one of its lines has a far better partner. */
function withoutOutclassed(edits: readonly Edit[]): Edit[] {
  const best = new Map<number, number>();
  for (const { from, to, score } of edits) {
    for (const line of [from, -to]) best.set(line, Math.max(best.get(line) ?? 0, score));
  }
  return edits.filter(
    ({ from, to, score }) => score + 0.2 >= Math.max(best.get(from) ?? 0, best.get(-to) ?? 0),
  );
}

function editOf(matching: Matching, from: number, to: number): Edit {
  const { before, after, links } = matching;
  const split = spreadOver(before, from, after, to, links.sources);
  const joined = spreadOver(after, to, before, from, links.targets);
  const plain = lineLikeness(before, from, after, to);
  const alike = Math.max(plain, split?.alike ?? 0, joined?.alike ?? 0);
  const lastTo = split?.alike === alike ? split.last : to;
  const lastFrom = lastTo === to && joined?.alike === alike ? joined.last : from;
  const neighbours = Number(matching.adjoin(from, to, -1)) + Number(matching.adjoin(lastFrom, lastTo, 1));
  const weight = Math.max(before.weight(from), after.weight(to));
  const trust = neighbours > 0 ? 1 : Math.min(1, weight / TELLING);
  return { from, to, lastFrom, lastTo, score: alike * trust + NEIGHBOUR * neighbours };
}

/** A line that only gained or lost a part, such as a comment at its end, is closer than the shared weight says. */
function lineLikeness(before: Scan, from: number, after: Scan, to: number): number {
  const old = totalWeight(before.bag(from));
  const now = totalWeight(after.bag(to));
  const shared = sharedWeight(before.bag(from), after.bag(to));
  return (0.75 * 2 * shared) / (old + now) + (0.25 * shared) / Math.min(old, now);
}

/** The free lines from `first` on over which one line was spread, if it is more like them than like `first`. */
function spreadOver(
  one: Scan,
  line: number,
  many: Scan,
  first: number,
  linked: Spans,
): { last: number; alike: number } | undefined {
  const whole = one.bag(line);
  const part = many.bag(first);
  const isPart = (bag: typeof part): boolean => sharedWeight(whole, bag) >= 0.6 * totalWeight(bag);
  if (totalWeight(part) >= totalWeight(whole) || !isPart(part)) return undefined;

  let open = bracketBalance(many.text(first)) - bracketBalance(one.text(line));
  let last = first;
  while (last - first < LONGEST_SPLIT && many.key(last + 1) !== 0 && !linked.has(last + 1)) {
    const next = open + bracketBalance(many.text(last + 1));
    if (open <= 0 && (next < 0 || many.indent(last + 1) < many.indent(first) || !isPart(many.bag(last + 1))))
      break;
    const joined = linesIn(many.lines, { start: first, end: last }).join(' ');
    if (
      open <= 0 &&
      sharedWeight(whole, bagOfWords(`${joined} ${many.text(last + 1)}`)) -
        sharedWeight(whole, bagOfWords(joined)) <
        0.6 * totalWeight(many.bag(last + 1))
    )
      break;
    open = next;
    last++;
  }
  if (last === first || open > 0) return undefined;
  return {
    last,
    alike: likeness(whole, bagOfWords(linesIn(many.lines, { start: first, end: last }).join(' '))),
  };
}
