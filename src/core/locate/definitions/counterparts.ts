import type { OutlineSymbol } from '../../outline/outline';
import { linesIn } from '../../text/lines';
import { bagOfPhrases, bagOfWords, likeness, type Bag } from '../scanning/bag';
import { preambleStart } from './sketch';
import type { Version } from '../version';
import { candidatesFor } from '../scanning/candidates';

/** The later qualified name of each earlier function or type that still exists. */
export type Counterparts = ReadonlyMap<string, string>;

/** How alike two definitions must be for one to be the other renamed. */
const RENAMED = 0.6;
/** What an equal name adds, when only its holder differs. A similar name adds a part of this. */
const NAME = 0.2;
/** Short definitions share a large part by chance, so each is taken to hold this many more words of its own. */
const BOILERPLATE = 3;
const CANDIDATES = 4;

/** Pairs definitions by name, and those whose name is gone by what they hold. */
export function counterpartsOf(before: Version, after: Version): Counterparts {
  const counterparts = new Map<string, string>();
  const added = new Map(after.outline.map((symbol) => [symbol.qualifiedName, symbol]));
  const pair = (old: string, now: string): boolean =>
    !counterparts.has(old) && added.delete(now) && Boolean(counterparts.set(old, now));
  for (const { qualifiedName } of before.outline) pair(qualifiedName, qualifiedName);

  const gone = before.outline.filter(({ qualifiedName }) => !counterparts.has(qualifiedName));
  if (gone.length === 0 || added.size === 0) return counterparts;
  for (const { old, now } of renamings(before, gone, after, [...added.values()])) {
    if (!pair(old.qualifiedName, now.qualifiedName) || old.kind !== 'type') continue;
    for (const { qualifiedName } of gone) {
      const member = qualifiedName.slice(old.qualifiedName.length);
      if (qualifiedName.startsWith(`${old.qualifiedName}.`)) pair(qualifiedName, now.qualifiedName + member);
    }
  }
  return counterparts;
}

interface Renaming {
  readonly old: OutlineSymbol;
  readonly now: OutlineSymbol;
  readonly score: number;
}

/** Types come first, since their members follow them, and then the likeliest. */
function renamings(
  before: Version,
  gone: readonly OutlineSymbol[],
  after: Version,
  added: readonly OutlineSymbol[],
): Renaming[] {
  const olds = gone.map((symbol) => contentOf(before, symbol));
  const nows = added.map((symbol) => contentOf(after, symbol));
  const found: Renaming[] = [];
  candidatesFor(olds, nows, CANDIDATES).forEach((places, at) => {
    for (const place of places) {
      const [old, now, oldBag, nowBag] = [gone[at], added[place], olds[at], nows[place]];
      if (!old || !now || !oldBag || !nowBag || old.kind !== now.kind) continue;
      const size = oldBag.length + nowBag.length;
      const content = (likeness(oldBag, nowBag) * size) / (size + 2 * BOILERPLATE);
      const score = content + NAME * likeness(bagOfWords(old.name), bagOfWords(now.name));
      if (score >= RENAMED) found.push({ old, now, score });
    }
  });
  return found.sort(
    (a, b) => Number(b.old.kind === 'type') - Number(a.old.kind === 'type') || b.score - a.score,
  );
}

function contentOf({ lines, scan }: Version, { range, name }: OutlineSymbol): Bag {
  const text = linesIn(lines, { start: preambleStart(scan, range.start), end: range.end }).join('\n');
  return bagOfPhrases(
    text
      .split(/([\w$]+)/)
      .filter((word) => word !== name)
      .join(''),
  );
}
