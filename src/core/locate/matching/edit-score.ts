import {
  wordFeatures,
  diceSimilarity,
  sharedWeight,
  totalWeight,
  type Features,
} from '../scanning/word-features';
import { bracketBalance, startsLikeComment } from '../scanning/blocks';
import type { Scan } from '../scanning/scan';
import type { Matching, ScoredPair } from './matching';
import type { LinkTable } from './link-table';

/** What is added to the share of words in common. */
const BONUS = {
  /** For each side on which the lines' neighbours are linked to each other. */
  neighbour: 0.12,
  /** Both assign to one name. */
  target: 0.2,
  /** Both begin with one word, such as `return`. */
  lead: 0.05,
  /** One is a comment and the other is code. */
  otherKind: -0.15,
};
/** A line with fewer letters and digits, such as `else:`, resembles many others, so its similarity counts less. */
const DISTINCTIVE_WEIGHT = 10;
/** The share of a line that must come from another for it to be a piece of that line. */
const PIECE = 0.6;
/** Lines with less in common are unrelated, whatever their roles. */
const MIN_SIMILARITY = 0.2;
const MAX_PIECES = 16;

/** `from` to `lastFrom` became `to` to `lastTo`. One side at least is a single line. */
export interface Edit extends ScoredPair {
  readonly lastFrom: number;
  readonly lastTo: number;
}

/** How likely it is that one line became the other, perhaps split into more lines or joined with them. */
export function editOf(matching: Matching, from: number, to: number): Edit {
  const { before, after, links } = matching;
  const old = totalWeight(before.features(from));
  const now = totalWeight(after.features(to));
  const shared = sharedWeight(before.features(from), after.features(to));
  // A line that only gained or lost a part, such as a comment at its end, is closer than its length suggests.
  let alike = 0.75 * ((2 * shared) / (old + now)) + 0.25 * (shared / Math.min(old, now));
  let [lastFrom, lastTo] = [from, to];
  if (shared >= PIECE * Math.min(old, now) && old !== now) {
    const pieces =
      old > now
        ? piecesOf(before, from, after, to, links.sources)
        : piecesOf(after, to, before, from, links.targets);
    if (pieces && pieces.alike > alike) {
      alike = pieces.alike;
      if (old > now) lastTo = pieces.last;
      else lastFrom = pieces.last;
    }
  }
  const neighbours =
    Number(matching.areNeighboursLinked(from, to, -1)) +
    Number(matching.areNeighboursLinked(lastFrom, lastTo, 1));
  const trust =
    neighbours > 0 ? 1 : Math.min(1, Math.max(before.weight(from), after.weight(to)) / DISTINCTIVE_WEIGHT);
  const role = alike < MIN_SIMILARITY ? 0 : roleBonus(before.text(from), after.text(to));
  return { from, to, lastFrom, lastTo, score: (alike + role) * trust + BONUS.neighbour * neighbours };
}

function roleBonus(old: string, now: string): number {
  if (startsLikeComment(old) !== startsLikeComment(now)) return BONUS.otherKind;
  const oldLead = LEAD.exec(old);
  const nowLead = LEAD.exec(now);
  if (oldLead?.[1] && oldLead[1] === nowLead?.[1]) return BONUS.target;
  return oldLead?.[2] && oldLead[2] === nowLead?.[2] ? BONUS.lead : 0;
}

/** Captures the name that is assigned to, or else the first word. */
const LEAD = /^\s*(?:(?:[\w<>[\],]+ ){0,3}([\w.$#]+)(?:: [^=(]+)? ?:?=(?![=>])|(\w+))/;

/** The unmatched lines, from `first` on, that one line was split into. */
function piecesOf(
  one: Scan,
  line: number,
  many: Scan,
  first: number,
  linked: LinkTable,
): { last: number; alike: number } | undefined {
  const whole = one.features(line);
  let open = bracketBalance(many.text(first)) - bracketBalance(one.text(line));
  let text = many.text(first);
  let features: Features = many.features(first);
  let last = first;
  for (let next = first + 1; next - first < MAX_PIECES && many.key(next) !== 0 && !linked.has(next); next++) {
    const balance = open + bracketBalance(many.text(next));
    // Outside brackets, a statement continues only on a deeper line, but a comment continues on any.
    const mayGoOn =
      many.indent(next) > many.indent(first) || many.state(first).enclosure || startsLikeComment(text);
    if (open <= 0 && (balance < 0 || !mayGoOn)) break;
    const longer = wordFeatures((text += ` ${many.text(next)}`));
    const gain = sharedWeight(whole, longer) - sharedWeight(whole, features);
    if (open <= 0 && gain < PIECE * totalWeight(many.features(next))) break;
    [features, open, last] = [longer, balance, next];
  }
  return last === first || open > 0 ? undefined : { last, alike: diceSimilarity(whole, features) };
}
