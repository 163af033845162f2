import { functionAt } from '../outline/outline';
import { groupBy } from './code/group';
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

export function stateMapsOf({ code, lines, outline }: AnalyzedFile): StateMap[] {
  return Array.from(
    groupBy(code.all('member'), ({ type }) => code.source(type)),
    ([type, uses]) => ({
      type,
      members: Array.from(
        groupBy(uses, ({ name }) => code.source(name)),
        ([name, own]) => {
          const where = (tested: boolean): StateUse[] =>
            own
              .filter((use) => (code.around(use, 'compare') !== undefined) === tested)
              .map(({ from }) => code.lineOf(from))
              .map((line) => ({
                line,
                text: lines[line - 1]?.trim() ?? '',
                within: functionAt(outline, line)?.qualifiedName,
              }));
          return { name, set: where(false), tested: where(true) };
        },
      ),
    }),
  );
}
