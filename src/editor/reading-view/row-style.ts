import * as vscode from 'vscode';
import { isStarted, type Tally } from '../../core/reading/tally';
import { shortened } from '../../core/text/shortened-name';
import type { LineRange } from '../../core/text/line-range';
import { describeTally } from '../progress/tally-labels';
import { linesPhrase } from '../common/labels';
import type { Item, Row } from '../common/tree-view';

export interface ReadingRow extends Row {
  readonly uri: vscode.Uri;
  readonly range?: LineRange;
}

/** How many letters a row at the top of the tree has room for, in a side bar of 300 px. Each level down has one fewer. */
const ROW_WIDTH = 30;
const SHORTEST_NAME = 10;

/** A row's words. One that has not been started shows its size instead of 0.0%, and keeps its whole name. */
export function rowText(
  name: string,
  tally: Tally,
  depth: number,
): Pick<Item, 'accessibilityInformation'> & { label: string; description: string } {
  if (!isStarted(tally)) return { label: name, description: linesPhrase(tally.lines) };
  const { read, lines, explained, changed } = tally;
  const description = [`${read}/${lines}`, explained > 0 && `✓${explained}`, changed > 0 && `~${changed}`]
    .filter(Boolean)
    .join(' ');
  return {
    label: shortened(name, Math.max(SHORTEST_NAME, ROW_WIDTH - depth - description.length)),
    description,
    accessibilityInformation: { label: `${name}, ${describeTally(tally)}` },
  };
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
