import type { Evidence } from '../../core/questions/question';
import { dedent } from '../../core/text/lines';
import { painted, prose, type Line } from '../terminal/screen';
import { indented } from './words';

/** More would push the question, or the start of the code, off the screen. */
const MAX_SHOWN_LINES = 60;

/** `start` is the number of the first line. */
export function codeListing(lines: readonly string[], start: number): Line[] {
  const shown = dedent(lines.slice(0, MAX_SHOWN_LINES));
  const digits = String(start + shown.length - 1).length;
  const listing = shown.map((line, index): Line => [
    painted('dim', `${String(start + index).padStart(digits + 2)} │ `),
    line.replaceAll('\t', '    '),
  ]);
  const hidden = lines.length - shown.length;
  return hidden > 0 ? [...listing, [painted('dim', `  … and ${hidden} more`)]] : listing;
}

/** Every line of both versions, with a sign on those that differ. */
export async function codeChanges(before: readonly string[], after: readonly string[]): Promise<Line[]> {
  const { diffArrays } = await import('diff');
  return diffArrays(dedent(before), dedent(after)).flatMap(({ added, removed, value }) =>
    value.map((line): Line => {
      if (added) return [painted('green', `  + ${line}`)];
      return removed ? [painted('red', `  - ${line}`)] : `    ${line}`;
    }),
  );
}

/** `path` is the file of the facts that name none. */
export function evidenceListing({ facts, experiment }: Evidence, path: string): Line[] {
  return [
    ...facts.flatMap((fact): Line[] => [
      ['  ', ...prose(fact.label), painted('dim', fact.line ? `  ${fact.path ?? path}:${fact.line}` : '')],
      indented(fact.text, 4),
    ]),
    ...(experiment ? [prose(indented(experiment))] : []),
  ];
}
