import { definitionsOf, type Definitions } from './definitions/definitions';
import { scopesOf, type Scopes } from './definitions/scopes';
import { Links } from './matching/line-links';
import { Matching } from './matching/matching';
import { linkBlanks } from './matching/brackets-and-blanks';
import { linkReformatted } from './matching/reformatted-code';
import { matchLines } from './matching/match-lines';
import { linkFixedPoints } from './matching/unique-lines';
import type { Version } from './version';

/** Which lines and definitions of one version became which of another. */
export interface Alignment {
  readonly before: Version;
  readonly after: Version;
  readonly links: Links;
  readonly definitions: Definitions;
  readonly scopes: Scopes;
  /** Sorted lines of `after`, which include every non-blank one that has no source. */
  readonly unmatchedAfter: readonly number[];
}

/** Compares two versions once, for any number of marks and cards. docs/locating.md describes the method. */
export function align(before: Version, after: Version): Alignment {
  const definitions = definitionsOf(before, after);
  const scopes = scopesOf(before.scan, after.scan, definitions);
  const links = new Links(before.lines.length, after.lines.length);
  const lines = numbersOf(before);
  const matching = new Matching(before.scan, after.scan, scopes, links, lines, numbersOf(after));
  linkReformatted(matching, definitions);
  linkFixedPoints(matching);
  matchLines(matching);
  linkBlanks(matching, lines);
  return { before, after, links, definitions, scopes, unmatchedAfter: matching.unmatchedAfter() };
}

function numbersOf({ lines }: Version): number[] {
  return lines.map((_, at) => at + 1);
}
