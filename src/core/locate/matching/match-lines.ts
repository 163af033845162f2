import { linkEdges } from './gap-edges';
import { linkEdited, NEEDED } from './edited-lines';
import { gapsOf, scopeGapsOf, type Gap } from './gaps';
import type { Matching } from './matching';
import { linkClosers, linkWrappers } from './brackets-and-blanks';
import { linkRepeated } from './repeated-lines';
import { linkRewrapped } from './rewrapped-lines';
import { linkMoved, linkUniqueIn } from './unique-lines';

/** Each link splits a gap, which may allow more. This bounds the rounds on a text where that never ends. */
const MOST_ROUNDS = 6;

/** Finds the sought lines, starting from the links that exist. Stronger evidence claims its lines first. */
export function matchLines(matching: Matching): void {
  const inGaps = (step: (gap: Gap) => void): void => {
    for (const gap of gapsOf(matching)) step(gap);
  };
  const whileFinding = (round: () => void): void => {
    for (
      let count = 0, left = Infinity;
      count < MOST_ROUNDS && matching.unmatchedBefore().length < left;
      count++
    ) {
      left = matching.unmatchedBefore().length;
      round();
    }
  };
  const linkUnedited = (): void => {
    whileFinding(() => {
      inGaps((gap) => linkEdges(matching, gap, 'cautious'));
      inGaps((gap) => linkUniqueIn(matching, gap));
    });
    inGaps((gap) => linkRewrapped(matching, gap));
  };

  linkUnedited();
  if (matching.unmatchedBefore().length > 0) {
    inGaps((gap) => linkRepeated(matching, gap));
    for (const gap of scopeGapsOf(matching)) linkRewrapped(matching, gap);
    // A line that was edited in place must not be taken for moved to a copy of its old text.
    inGaps((gap) => linkEdited(matching, gap, NEEDED.sure));
    linkMoved(matching);
    linkUnedited();
    const linkNearby = (): void => {
      linkClosers(matching);
      inGaps((gap) => linkEdges(matching, gap, 'cautious'));
      inGaps((gap) => linkEdited(matching, gap, NEEDED.inPlace));
    };
    for (const gap of scopeGapsOf(matching)) linkEdited(matching, gap, NEEDED.displaced);
    whileFinding(linkNearby);
    inGaps((gap) => linkEdges(matching, gap, 'full'));
  }
  linkWrappers(matching);
}
