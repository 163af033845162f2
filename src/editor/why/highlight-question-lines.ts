import * as vscode from 'vscode';
import { functionAt, type Outline } from '../../core/outline/outline';
import { overlaps, type LineRange } from '../../core/text/line-range';
import { isRecall } from '../../study/cards/prompt';
import { FileWindow } from '../common/file-window';
import { Refresher } from '../common/background-refresher';
import { l10n } from '../common/l10n';
import { linesOf } from '../common/line-numbers';
import type { Studies } from '../workspace/studies';
import { scrollToQuestion } from './code-of-page';
import type { WhyPanel } from './panel';

/** Tints the lines in question, and hides a function's body while the reader recalls it. */
export function registerHighlight(studies: Studies, panel: WhyPanel): vscode.Disposable {
  const tint = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('peruse.questionBackground'),
  });
  let veil: Veil | undefined;
  let last: { page: string; range: LineRange } | undefined;

  const refresher = new Refresher(async () => {
    const { view } = panel.conversation;
    const question = 'question' in view && !view.question.isGone ? view.question : undefined;
    const root = studies.findWithId(question?.root);
    const passage = question?.passage;
    const isConcealed = root && passage && view.step === 'answer' && isRecall(question.prompt);
    panel.concealed = isConcealed
      ? bodyOf(passage.range, await root.study.outlines.of(passage.source))
      : undefined;
    if (veil && veil.page !== (panel.concealed && view.id)) {
      veil.dispose();
      veil = undefined;
    }
    if (panel.concealed) veil ??= new Veil(view.id);
    for (const editor of vscode.window.visibleTextEditors) {
      const window = FileWindow.of(editor.document);
      const own = root?.pathOf(window.file.uri) === passage?.source.path ? passage : undefined;
      editor.setDecorations(tint, window.wholeLines(own?.range));
      veil?.draw(editor, own && panel.concealed);
      // A pull can move the lines from under the reader's eyes.
      const before = last?.page === view.id ? last.range : undefined;
      const wasInView = before && editor.visibleRanges.some((each) => overlaps(linesOf(each), before));
      if (own && wasInView && before.start !== own.range.start && !editor.document.isDirty)
        await scrollToQuestion(studies, view);
    }
    last = passage && { page: view.id, range: passage.range };
  });
  return vscode.Disposable.from(
    tint,
    { dispose: () => veil?.dispose() },
    refresher.nowOn(panel.onDidChange).nowOn(vscode.window.onDidChangeVisibleTextEditors),
  );
}

/**
 * Hides lines, for one recall. Sticky scroll does not draw a pinned line again when its decorations go, so only
 * disposing of their styles brings that line back.
 */
class Veil {
  private readonly text = vscode.window.createTextEditorDecorationType({ opacity: '0' });
  private readonly caption = vscode.window.createTextEditorDecorationType({
    after: {
      contentText: l10n.t('hidden until you answer'),
      color: new vscode.ThemeColor('descriptionForeground'),
      fontStyle: 'italic',
      margin: '0 0 0 2em',
    },
  });

  constructor(readonly page: string) {}

  draw(editor: vscode.TextEditor, hidden: LineRange | undefined): void {
    const window = FileWindow.of(editor.document);
    const above = hidden && { start: hidden.start - 1, end: hidden.start - 1 };
    editor.setDecorations(this.text, window.textOfLines(hidden));
    editor.setDecorations(this.caption, window.textOfLines(above));
  }

  dispose(): void {
    this.text.dispose();
    this.caption.dispose();
  }
}

function bodyOf(range: LineRange, outline: Outline): LineRange | undefined {
  const start = (functionAt(outline, range.start)?.signatureEnd ?? range.start) + 1;
  return start <= range.end ? { start, end: range.end } : undefined;
}
