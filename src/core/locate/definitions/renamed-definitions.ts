import { groupBy } from '../../group-by';
import type { OutlineSymbol } from '../../outline/outline';
import { linesIn } from '../../text/lines';
import { hasLine } from '../../text/line-range';
import { bigramFeatures, wordFeatures, diceSimilarity, type Features } from '../scanning/word-features';
import { candidatesFor } from '../scanning/similar-candidates';
import type { Version } from '../version';
import { preambleStart } from './heuristic-outline';

/** How alike two definitions must be for one to be the other renamed. */
const RENAMED = 0.6;
/** What is added to the share of word pairs that two definitions have in common. */
const BONUS = {
  /** The name is the same in another class or function. A similar name gets a part of this bonus. */
  name: 0.2,
  /** A line that used the old name now uses the new one. */
  callers: 0.25,
  /** Nothing but the name differs, and it still follows the same definition. */
  untouched: 0.5,
};
/** Short definitions share a large part by chance, so each is taken to hold this many more words of its own. */
const BOILERPLATE = 3;
const CANDIDATES = 4;
export const NAME = /[\w$]+/g;

export interface Renaming {
  readonly old: OutlineSymbol;
  readonly now: OutlineSymbol;
  readonly score: number;
}

/** Which `gone` definitions may be `added` ones. Types come first, as their members follow them, then the likeliest. */
export function renamingsOf(
  before: Version,
  gone: readonly OutlineSymbol[],
  after: Version,
  added: readonly OutlineSymbol[],
): Renaming[] {
  const olds = gone.map((symbol) => contentOf(before, symbol));
  const nows = added.map((symbol) => contentOf(after, symbol));
  let uses: { old: Uses; now: Uses } | undefined;
  const found: Renaming[] = [];
  candidatesFor(olds, nows, CANDIDATES).forEach((places, at) => {
    for (const place of places) {
      const [old, now, oldFeatures, nowFeatures] = [gone[at], added[place], olds[at], nows[place]];
      if (!old || !now || !oldFeatures || !nowFeatures || old.kind !== now.kind) continue;
      const size = oldFeatures.length + nowFeatures.length;
      const alike = diceSimilarity(oldFeatures, nowFeatures);
      let score = (alike * size) / (size + 2 * BOILERPLATE);
      score += BONUS.name * diceSimilarity(wordFeatures(old.name), wordFeatures(now.name));
      if (alike === 1 && nameAbove(before, old) === nameAbove(after, now)) score += BONUS.untouched;
      if (score + BONUS.callers < RENAMED) continue;
      uses ??= { old: usesOf(before, gone), now: usesOf(after, added) };
      const later = uses.now.get(now.name);
      if (old.name !== now.name && [...(uses.old.get(old.name) ?? [])].some((use) => later?.has(use))) {
        score += BONUS.callers;
      }
      if (score >= RENAMED) found.push({ old, now, score });
    }
  });
  return found.sort(
    (a, b) => Number(b.old.kind === 'type') - Number(a.old.kind === 'type') || b.score - a.score,
  );
}

function contentOf({ lines, scan }: Version, { range, name }: OutlineSymbol): Features {
  const text = linesIn(lines, { start: preambleStart(scan, range.start), end: range.end }).join('\n');
  return bigramFeatures(without(name, text));
}

function nameAbove({ outline }: Version, symbol: OutlineSymbol): string | undefined {
  return outline[outline.indexOf(symbol) - 1]?.name;
}

/** For each name, the lines that use it outside its definition, with the name removed. */
type Uses = ReadonlyMap<string, ReadonlySet<string>>;

function usesOf({ lines }: Version, symbols: readonly OutlineSymbol[]): Uses {
  const byName = groupBy(symbols, ({ name }) => name);
  const uses = new Map<string, Set<string>>();
  lines.forEach((text, at) => {
    for (const name of text.match(NAME) ?? []) {
      if (!byName.get(name)?.every(({ range }) => !hasLine(range, at + 1))) continue;
      uses.set(name, (uses.get(name) ?? new Set<string>()).add(without(name, text).trim()));
    }
  });
  return uses;
}

function without(name: string, text: string): string {
  return text.replace(NAME, (word) => (word === name ? '' : word));
}
