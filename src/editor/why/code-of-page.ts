import { basename } from 'node:path/posix';
import { codeToCompare } from '../../core/experiments/rewrite';
import { functionAt } from '../../core/outline/outline';
import { dedent, linesIn, normalize } from '../../core/text/lines';
import { anchorOf, isRewrite } from '../../study/cards/prompt';
import type { View } from '../../study/conversation/view';
import type { CodeLink } from '../../webview/why/messages';
import { showDiff, showPlace } from '../changes/snapshot-documents';
import { l10n } from '../common/l10n';
import { reveal } from '../common/reveal-lines';
import type { Studies } from '../workspace/studies';
import { showTextDiff, sidesOf } from './text-diffs';

// What the editor shows beside a page of the panel. The focus stays where it is.

/** A question's code: beside the reader's rewrite of it, or as a diff if it has changed, or else plain. */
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
  } else if (change) await showChangedCode(studies, view);
  else await followLink(studies, view, {});
}

export async function showChangedCode(studies: Studies, view: View): Promise<void> {
  const { root, passage, change } = 'question' in view ? view.question : {};
  if (!root || !passage || !change) return;
  await showDiff(studies.rootWithId(root), change.from, passage.source.path, passage.range, {
    takeFocus: false,
  });
}

/** The change that the reader is asked to agree to, or else the one that was tried. */
export async function showTriedChange(view: View): Promise<void> {
  const tried =
    view.step === 'check'
      ? (view.experiment ?? view.earlier.experiment)
      : view.step === 'experiment' && view.experiment;
  const shown =
    view.tests.kind === 'consent' ? view.tests.consent : tried && { ...tried, ...tried.recorded.anchor };
  if (!shown) return;
  const title = l10n.t('{0} (the change to try)', basename(shown.path));
  await showTextDiff(title, shown.path, ...sidesOf(shown.diff));
}

/** A link with no path is about the question's own file, and one with no line either is about its lines. */
export async function followLink(
  studies: Studies,
  view: View,
  { path, line }: Omit<CodeLink, 'label'>,
): Promise<void> {
  const question = 'question' in view ? view.question : undefined;
  const asked = view.step === 'rated' ? { ...view.rating.draft, prompt: view.rating.prompt } : question;
  const saved = question?.isGone && question.passage ? anchorOf(question.passage) : undefined;
  const about =
    view.step === 'experiment' ? view : asked && { ...asked, anchor: asked.prompt.anchor ?? saved };
  if (!about) return;
  const root = studies.rootWithId(about.root);
  const { anchor } = about;
  const range = line === undefined ? anchor?.range : { start: line, end: line };
  if (path === undefined && anchor && range && question?.isGone !== false)
    return showPlace(root, await root.study.locator.placeOf({ ...anchor, range }));
  const file = path ?? anchor?.path;
  if (file) await reveal(root.uriOf(file), range, { takeFocus: false });
}
