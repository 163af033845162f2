import * as vscode from 'vscode';
import { STOP_ICONS, type StopState } from '../../core/plan/stop-state';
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

export function iconOf(state: StopState): vscode.ThemeIcon {
  const [name, color] = STOP_ICONS[state];
  return new vscode.ThemeIcon(name, new vscode.ThemeColor(color));
}
