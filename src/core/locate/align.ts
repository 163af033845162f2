import { counterpartsOf, type Counterparts } from './matching/counterparts';
import { Links } from './matching/links';
import { Matching } from './matching/matching';
import { linkBlanks } from './matching/punctuation';
import { scopesOf, type Scopes } from './matching/scopes';
import { findLines } from './matching/steps';
import { linkFixedPoints } from './matching/unique';
import type { Version } from './version';

/** Which lines and definitions of one version became which of another. */
export interface Alignment {
  readonly before: Version;
  readonly after: Version;
  readonly links: Links;
  readonly counterparts: Counterparts;
  readonly scopes: Scopes;
}

/** Compares two versions once, for any number of marks and cards. docs/locating.md describes the method. */
export function align(before: Version, after: Version): Alignment {
  const counterparts = counterpartsOf(before, after);
  const scopes = scopesOf(before, after, counterparts);
  const links = new Links(before.lines.length, after.lines.length);
  const lines = before.lines.map((_, at) => at + 1);
  const matching = new Matching(before.scan, after.scan, scopes, links, lines);
  linkFixedPoints(matching);
  findLines(matching);
  linkBlanks(matching, lines);
  return { before, after, links, counterparts, scopes };
}
