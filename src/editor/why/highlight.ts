import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { functionAt } from '../../core/outline/outline';
import type { LineRange } from '../../core/text/range';
import { isRecall } from '../../study/cards/prompt';
import { textOfLines, wholeLines } from '../shell/lines';
import { Refresher } from '../shell/refresher';
import type { Root } from '../workspace/root';
import type { OpenFiles } from '../workspace/open-files';
import type { Conversation } from './conversation';
import type { WhyPanel } from './panel';
import { anchorOf } from './state';

interface Highlight {
  readonly root: Root;
  readonly path: string;
  readonly range: LineRange;
  readonly concealed?: LineRange;
}

/** Tints the lines in question, and hides a function's body while the reader recalls it. */
export function registerHighlight(
  files: OpenFiles,
  conversation: Conversation,
  panel: WhyPanel,
): vscode.Disposable {
  const tint = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('peruse.questionBackground'),
  });
  const veil = vscode.window.createTextEditorDecorationType({ opacity: '0' });
  const caption = vscode.window.createTextEditorDecorationType({
    after: {
      contentText: l10n.t('hidden until you answer'),
      color: new vscode.ThemeColor('descriptionForeground'),
      fontStyle: 'italic',
      margin: '0 0 0 2em',
    },
  });

  const refresher = new Refresher(async () => {
    await conversation.studies.ready;
    const highlight = await highlightOf(conversation);
    panel.asked = highlight;
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const own = highlight?.root.pathOf(document.uri) === highlight?.path ? highlight : undefined;
      const hidden = own?.concealed;
      editor.setDecorations(tint, own ? [wholeLines(own.range)] : []);
      editor.setDecorations(veil, hidden ? [textOfLines(document, hidden)] : []);
      editor.setDecorations(
        caption,
        hidden ? [textOfLines(document, { start: hidden.start - 1, end: hidden.start - 1 })] : [],
      );
    }
  });
  const whileAsking = (): void => {
    if (anchorOf(conversation.state)) void refresher.now();
  };

  return vscode.Disposable.from(
    ...[tint, veil, caption, refresher],
    conversation.onDidChange(() => void refresher.now()),
    files.onDidChange(whileAsking),
    vscode.window.onDidChangeVisibleTextEditors(whileAsking),
  );
}

async function highlightOf({ state, studies }: Conversation): Promise<Highlight | undefined> {
  const asked = state.step === 'rated' ? undefined : anchorOf(state);
  if (!asked) return undefined;
  const root = studies.rootWithId(asked.root);
  const place = await root.study.locator.placeOf(asked.anchor);
  if (place.state === 'missing') return undefined;
  const { path, range } = place;
  if (state.step !== 'answer' || !isRecall(state.turn.prompt)) return { root, path, range };
  const outline = await root.study.outlines.of(await root.study.sources.get(path));
  const start = (functionAt(outline, range.start)?.signatureEnd ?? range.start) + 1;
  return { root, path, range, concealed: start <= range.end ? { start, end: range.end } : undefined };
}
