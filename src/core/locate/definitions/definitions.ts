import type { Outline } from '../../outline/outline';
import type { Version } from '../version';
import { counterpartsOf, type Counterparts } from './counterparts';
import { heuristicOutline } from './heuristic-outline';

/** The functions and types of two versions, and which became which. */
export interface Definitions {
  readonly before: Outline;
  readonly after: Outline;
  readonly counterparts: Counterparts;
}

/** Uses the parser's outlines, or heuristic ones for both texts if either is absent or damaged by a syntax error. */
export function definitionsOf(before: Version, after: Version): Definitions {
  const isParsed =
    before.outline.length > 0 &&
    after.outline.length > 0 &&
    !missesDefinition(before, after) &&
    !missesDefinition(after, before);
  const old = isParsed ? before : { ...before, outline: heuristicOutline(before.scan) };
  const now = isParsed ? after : { ...after, outline: heuristicOutline(after.scan) };
  return { before: old.outline, after: now.outline, counterparts: counterpartsOf(old, now) };
}

/** Whether a version's outline lacks a definition that the other's has, although its text has it too. */
function missesDefinition(version: Version, other: Version): boolean {
  const listed = new Set(version.outline.map(({ qualifiedName }) => qualifiedName));
  const absent = other.outline.filter(({ qualifiedName }) => !listed.has(qualifiedName));
  if (absent.length === 0) return false;
  const guessed = new Set(heuristicOutline(version.scan).map(({ qualifiedName }) => qualifiedName));
  return absent.some(({ qualifiedName }) => guessed.has(qualifiedName));
}
