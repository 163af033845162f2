import * as vscode from 'vscode';
import { Refresher } from '../common/background-refresher';
import { textOfLines } from '../common/line-numbers';
import { bringIntoView, HALF_A_SCREEN } from '../common/reveal-lines';
import type { WhyPanel } from '../why/panel';
import type { Studies } from '../workspace/studies';

/** Marks the lines that a traced call ran, once the answer is frozen, and scrolls to them once. */
export function registerPathHighlight(studies: Studies, panel: WhyPanel): vscode.Disposable {
  const ran = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('diffEditor.insertedLineBackground'),
    overviewRulerColor: new vscode.ThemeColor('testing.iconPassed'),
    overviewRulerLane: vscode.OverviewRulerLane.Left,
    after: { color: new vscode.ThemeColor('editor.foreground'), margin: '0 0 0 1.5em' },
  });
  let revealed: string | undefined;
  const refresher = new Refresher(() => {
    const { question } = panel;
    const path = question?.call?.path?.isToday ? question.call.path : undefined;
    const root = studies.findWithId(question?.root);
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const counts = path && root?.pathOf(document.uri) === path.source.path ? [...path.counts] : [];
      editor.setDecorations(
        ran,
        counts
          .filter(([line]) => line <= document.lineCount)
          .map(([line, count]) => ({
            range: textOfLines(document, { start: line, end: line }),
            renderOptions: { after: { contentText: count > 1 ? `◀ ×${count}` : '◀' } },
          })),
      );
      const start = counts[0]?.[0];
      const end = counts.at(-1)?.[0];
      const { id } = panel.conversation.view;
      if (start === undefined || end === undefined || revealed === id) continue;
      revealed = id;
      // Of a long path, the end says most.
      bringIntoView(editor, { start: Math.max(start, end - HALF_A_SCREEN), end });
    }
  });
  return vscode.Disposable.from(
    ran,
    refresher.nowOn(panel.onDidChange).nowOn(vscode.window.onDidChangeVisibleTextEditors),
  );
}
