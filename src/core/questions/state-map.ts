import { uniqueBy } from '../groups';
import { enumsOf, type MemberUse } from './code/states';
import { functionOf } from './code/symbols';
import type { AnalyzedFile } from './file';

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
    .map(([type, { members, uses }]) => ({
      type,
      members: members.map((name) => {
        const own = uses.filter((use) => use.name === name);
        return { name, set: linesOf(file, own, 'set'), tested: linesOf(file, own, 'tested') };
      }),
    }));
}

function linesOf(file: AnalyzedFile, uses: readonly MemberUse[], mode: MemberUse['mode']): StateUse[] {
  const found = uses
    .filter((use) => use.mode === mode)
    .map((use) => {
      const within = functionOf(file, use)?.qualifiedName;
      return {
        line: file.code.lineOf(use.from),
        text: file.code.excerpt(use),
        ...(within !== undefined && { within }),
      };
    });
  return uniqueBy(found, ({ line }) => line);
}
