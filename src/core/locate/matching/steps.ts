import { linkEdges } from './edges';
import { linkEdited, NEEDED } from './edited';
import { gapsOf, scopeGapsOf, type Gap } from './gaps';
import type { Matching } from './matching';
import { linkClosers, linkWrappers } from './punctuation';
import { linkRepeated } from './repeated';
import { linkRewrapped } from './rewrapped';
import { linkMoved, linkUniqueIn } from './unique';

/** Each link splits a gap, which may allow more. This bounds the rounds on a text where that never ends. */
const MOST_ROUNDS = 6;

/** Finds the sought lines, starting from the links that exist. Stronger evidence claims its lines first. */
export function findLines(matching: Matching): void {
  const inGaps = (step: (gap: Gap) => void): void => {
    for (const gap of gapsOf(matching)) step(gap);
  };
  const whileFinding = (round: () => void): void => {
    for (let count = 0, left = Infinity; count < MOST_ROUNDS && matching.sought().length < left; count++) {
      left = matching.sought().length;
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
  if (matching.sought().length > 0) {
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
