import type { Evidence } from '../../core/questions/question';
import type { DiffLine } from '../../core/text/display-diff';
import { clippedLine, dedent, linesIn } from '../../core/text/lines';
import { hasLine, lengthOf, type LineRange } from '../../core/text/line-range';
import { colored, prose, type Line } from '../terminal/colored-output';
import { indented } from './format-text';
import { l10n } from '../l10n';

/** More would push the question, or the start of the code, off the screen. */
const MAX_SHOWN_LINES = 60;
const CONTEXT_LINES = 3;

/** The range's lines, marked in the margin, among a few of their neighbours. */
export function codeListing(lines: readonly string[], range: LineRange): Line[] {
  const hidden = lengthOf(range) - MAX_SHOWN_LINES;
  const start = Math.max(1, range.start - CONTEXT_LINES);
  const end = hidden > 0 ? range.end - hidden : range.end + CONTEXT_LINES;
  const listing = dedent(linesIn(lines, { start, end })).map((line, index): Line => {
    const number = String(start + index).padStart(String(end).length + 2);
    const text = clippedLine(line).replaceAll('\t', '    ');
    return hasLine(range, start + index)
      ? [colored('cyan', `${number} ▌ `), text]
      : [colored('dim', `${number}   ${text}`)];
  });
  return hidden > 0 ? [...listing, [colored('dim', l10n.t('  … and {0} more', hidden))]] : listing;
}

export function codeChanges(lines: readonly DiffLine[]): Line[] {
  return lines.map(({ change, text }): Line => {
    if (change === 'added') return [colored('green', `  + ${text}`)];
    return change === 'removed' ? [colored('red', `  - ${text}`)] : `    ${text}`;
  });
}

/** `path` is the file of the facts that name none. */
export function evidenceListing({ facts, experiment }: Evidence, path: string): Line[] {
  return [
    ...facts.flatMap((fact): Line[] => [
      ['  ', ...prose(fact.label), colored('dim', fact.line ? `  ${fact.path ?? path}:${fact.line}` : '')],
      indented(fact.text, 4),
      ...(fact.moreLines ? [[colored('dim', `  ${l10n.t('  … and {0} more', fact.moreLines)}`)]] : []),
    ]),
    ...(experiment ? [prose(indented(experiment))] : []),
  ];
}
