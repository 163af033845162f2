import type * as vscode from 'vscode';
import { holds, outermost, type Outline } from '../../core/outline/outline';
import { progressOfRange } from '../../study/plan/route-progress';
import type { FileProgress } from '../../study/reading/progress';
import { describeTally } from '../progress/tally-labels';
import { openState, rowCommand, type Item, type Row } from '../common/tree-view';
import { iconOf, rowText, type ReadingRow } from './row-style';

/** The types and functions of a file. A function inside another is part of it. */
export function symbolRows(uri: vscode.Uri, progress: FileProgress, outline: Outline, depth: number): Row[] {
  return outermost(outline).map((symbol): ReadingRow => {
    const { name, qualifiedName, range, kind } = symbol;
    const { tally, state } = progressOfRange(progress, range);
    const item: Item = {
      id: `${uri.toString()} ${qualifiedName} ${symbol.span?.from ?? range.start}`,
      ...rowText(name, tally, depth),
      tooltip: `${qualifiedName}\n${describeTally(tally)}`,
      contextValue: 'symbol',
      iconPath: iconOf(state),
      command: rowCommand('goToFirstUnread', uri, range),
    };
    const inner =
      kind === 'function' ? [] : outline.filter((other) => other !== symbol && holds(symbol, other));
    if (inner.length > 0) item.collapsibleState = openState(true);
    return { uri, range, item, children: () => symbolRows(uri, progress, inner, depth + 1) };
  });
}
