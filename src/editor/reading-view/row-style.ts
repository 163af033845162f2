import * as vscode from 'vscode';
import { isStarted, STATE_ICONS, stateOf, type ReadingState, type Tally } from '../../core/reading/tally';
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

const COLORS: Record<ReadingState, string> = {
  unread: 'descriptionForeground',
  partlyRead: 'peruse.read',
  read: 'peruse.read',
  explained: 'peruse.solid',
  changed: 'peruse.changed',
};

export function iconOf(tally: Tally): vscode.ThemeIcon {
  const state = stateOf(tally);
  return new vscode.ThemeIcon(STATE_ICONS[state], new vscode.ThemeColor(COLORS[state]));
}
