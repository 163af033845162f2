import * as vscode from 'vscode';
import { isStarted, type Tally } from '../../core/reading/tally';
import type { LineRange } from '../../core/text/line-range';
import { describeTallyBriefly } from '../progress/tally-labels';
import { linesPhrase } from '../common/labels';
import type { Row } from '../common/tree-view';

export interface ReadingRow extends Row {
  readonly uri: vscode.Uri;
  readonly range?: LineRange;
}

/** A row that has not been started shows its size instead of 0.0%. */
export function describe(tally: Tally): string {
  return isStarted(tally) ? describeTallyBriefly(tally) : linesPhrase(tally.lines);
}

export function iconOf(tally: Tally): vscode.ThemeIcon {
  const icon = (name: string, color: string): vscode.ThemeIcon =>
    new vscode.ThemeIcon(name, new vscode.ThemeColor(color));
  if (tally.changed > 0) return icon('diff-modified', 'peruse.changed');
  if (!isStarted(tally)) return icon('circle-large-outline', 'descriptionForeground');
  if (tally.read < tally.lines) return icon('color-mode', 'peruse.read');
  return tally.explained > 0
    ? icon('pass-filled', 'peruse.solid')
    : icon('circle-large-filled', 'peruse.read');
}
