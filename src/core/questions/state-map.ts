import { uniqueBy } from '../group-by';
import type { AnalyzedFile } from './code/analyzed-file';
import { enumsOf, usesOfMember, type MemberUse } from './code/enum-members';
import { functionOf } from './code/symbol-lookup';

export interface StateMap {
  readonly type: string;
  readonly members: readonly { name: string; set: readonly StateUse[]; tested: readonly StateUse[] }[];
}

export interface StateUse {
  readonly line: number;
  readonly text: string;
  /** The qualified name of the function that holds the line. */
  readonly within?: string;
}

/**
 * Where each member of each enum-like type is set and tested, the most used type first. A member that is passed
 * as an argument or returned counts as set.
 */
export function stateMapsOf(file: AnalyzedFile): StateMap[] {
  return [...enumsOf(file)]
    .sort(([, a], [, b]) => b.uses.length - a.uses.length)
    .map(([type, { members }]) => ({
      type,
      members: members.map((name) => ({
        name,
        set: linesOf(file, usesOfMember(file, { type, name }, 'set')),
        tested: linesOf(file, usesOfMember(file, { type, name }, 'tested')),
      })),
    }));
}

function linesOf(file: AnalyzedFile, uses: readonly MemberUse[]): StateUse[] {
  const found = uses.map((use) => {
    const within = functionOf(file, use)?.qualifiedName;
    return {
      line: file.code.lineOf(use.from),
      text: file.code.excerpt(use),
      ...(within !== undefined && { within }),
    };
  });
  return uniqueBy(found, ({ line }) => line);
}
