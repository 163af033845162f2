import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { codeToCompare } from '../../core/experiments/rewrite';
import { firstLineOfCode, functionAt } from '../../core/outline/outline';
import type { LineRange } from '../../core/text/line-range';
import { dedent, linesIn, normalize } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import { anchorOf, isRecall, isRewrite, type Prompt } from '../../study/cards/prompt';
import type { View } from '../../study/conversation/view';
import type { CodeLink } from '../../webview/why/messages';
import { showChange, showDiff, showPlace } from '../changes/snapshot-documents';
import { l10n } from '../common/l10n';
import { bringIntoView, HALF_A_SCREEN, reveal } from '../common/reveal-lines';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { showTextDiff } from './text-diffs';

// What the editor shows beside a page of the panel. The focus stays where it is.

/** A question's code: beside the reader's rewrite of it, or as a diff if it has changed, or else plain, as a traced path needs it. */
export async function showQuestionCode(studies: Studies, view: View): Promise<void> {
  if (!('question' in view) || view.question.isGone) return;
  const { root, prompt, passage, change } = view.question;
  if (passage && view.step === 'check' && isRewrite(prompt) && view.answer.trim() !== '') {
    const { source, range } = passage;
    const textOf = (lines: readonly string[]): string => `${dedent(lines).join('\n').trimEnd()}\n`;
    const title = l10n.t('{0} (the code ↔ your version)', basename(source.path));
    const symbol = functionAt(await studies.rootWithId(root).study.outlines.of(source), range.start);
    const code = symbol ? codeToCompare(source.lines, symbol, view.answer) : linesIn(source.lines, range);
    await showTextDiff(title, source.readAs, textOf(code), textOf(normalize(view.answer).split('\n')));
  } else if (change && !view.input) await showChangedCode(studies, view);
  else if (passage) {
    const home = studies.rootWithId(root);
    await reveal(home.uriOf(passage.source.path), await linesToShow(home, prompt, passage), {
      takeFocus: false,
    });
  } else await followLink(studies, view, {});
}

/** Scrolls the editors that show the question's file. It opens nothing, and moves no cursor. */
export async function scrollToQuestion(studies: Studies, view: View): Promise<void> {
  if (!('question' in view) || view.question.isGone) return;
  const { root, prompt, passage } = view.question;
  if (!passage) return;
  const lines = await linesToShow(studies.rootWithId(root), prompt, passage);
  for (const editor of vscode.window.visibleTextEditors)
    if (!passage.source.cells && studies.rootWithId(root).pathOf(editor.document.uri) === passage.source.path)
      bringIntoView(editor, lines);
}

/** Of a whole function whose signature and docstring would fill the screen, the code below them. */
async function linesToShow({ study }: Root, prompt: Prompt, { source, range }: Passage): Promise<LineRange> {
  const symbol = functionAt(await study.outlines.of(source), range.start);
  const start =
    symbol?.range.end === range.end && !isRecall(prompt)
      ? firstLineOfCode(source.lines, symbol)
      : range.start;
  return start - range.start > HALF_A_SCREEN ? { start, end: range.end } : range;
}

/** The diff or, of code that is gone, the saved copy. */
export async function showChangedCode(studies: Studies, view: View): Promise<void> {
  const { root, passage, change, isGone } = 'question' in view ? view.question : {};
  if (isGone) return followLink(studies, view, {});
  if (!root || !passage || !change) return;
  await showDiff(studies.rootWithId(root), change.from, passage.source.path, passage.range, {
    takeFocus: false,
  });
}

/** The change that the reader is asked to agree to, or else the one that was tried. */
export async function showTriedChange(studies: Studies, view: View): Promise<void> {
  if (view.step !== 'check' && view.step !== 'experiment') return;
  const root = studies.rootWithId(view.step === 'check' ? view.question.root : view.root);
  const consent = view.tests.kind === 'consent' && view.tests.consent;
  const tried = view.experiment ?? (view.step === 'check' ? view.earlier.experiment : undefined);
  if (consent && consent.change) await showChange(root, consent, consent.change);
  else if (tried) {
    const { anchor, after } = tried.recorded;
    await showChange(root, anchor, { ...anchor.range, after });
  }
}

/** A link with no path is about the question's own file, and one with no line either is about its lines. */
export async function followLink(
  studies: Studies,
  view: View,
  { path, line }: Omit<CodeLink, 'label'>,
  stop?: { root: string; path: string },
): Promise<void> {
  const question = 'question' in view ? view.question : undefined;
  const asked = view.step === 'rated' ? { ...view.rating.draft, prompt: view.rating.prompt } : question;
  const saved = question?.isGone && question.passage ? anchorOf(question.passage) : undefined;
  const about =
    view.step === 'experiment' ? view : asked && { ...asked, anchor: asked.prompt.anchor ?? saved };
  if (!about) {
    if (stop && line)
      await reveal(
        studies.rootWithId(stop.root).uriOf(stop.path),
        { start: line, end: line },
        { takeFocus: true },
      );
    return;
  }
  const root = studies.rootWithId(about.root);
  const { anchor } = about;
  const range = line === undefined ? anchor?.range : { start: line, end: line };
  if (path === undefined && anchor && range && question?.isGone !== false)
    return showPlace(root, await root.study.locator.placeOf({ ...anchor, range }));
  const file = path ?? anchor?.path;
  if (file) await reveal(root.uriOf(file), range, { takeFocus: false });
}
