import { linkEdges } from './gap-edges';
import { linkEdited, NEEDED } from './edited-lines';
import { gapsOf, scopeGapsOf, type Gap } from './gaps';
import type { Matching } from './matching';
import { linkClosers, linkWrappers } from './brackets-and-blanks';
import { linkRepeated } from './repeated-lines';
import { linkRewrapped } from './rewrapped-lines';
import { linkMoved, linkUniqueIn } from './unique-lines';

/** Each link splits a gap and may allow more links, so matching runs in rounds, up to this many. */
const MAX_ROUNDS = 6;

/** Links the unmatched lines, starting from the links that exist. Steps with stronger evidence come first. */
export function matchLines(matching: Matching): void {
  const inGaps = (step: (gap: Gap) => void): void => {
    for (const gap of gapsOf(matching)) step(gap);
  };
  const whileFinding = (round: () => void): void => {
    let left = Infinity;
    for (let count = 0; count < MAX_ROUNDS && matching.unmatchedBefore().length < left; count++) {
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
    // This step comes first, so that a line which was edited in place is not linked to a copy of its old text.
    inGaps((gap) => linkEdited(matching, gap, NEEDED.sure));
    linkMoved(matching);
    linkUnedited();
    for (const gap of scopeGapsOf(matching)) linkEdited(matching, gap, NEEDED.displaced);
    whileFinding(() => {
      linkClosers(matching);
      inGaps((gap) => linkEdges(matching, gap, 'cautious'));
      inGaps((gap) => linkEdited(matching, gap, NEEDED.inPlace));
    });
    inGaps((gap) => linkEdges(matching, gap, 'full'));
  }
  linkWrappers(matching);
}
