import * as vscode from 'vscode';
import type { Anchor } from '../../core/journal/fields';
import { topFunctions, type OutlineSymbol } from '../../core/outline/outline';
import { Refusal } from '../../core/refusal';
import { countLines, contains, hasLine, overlaps, type LineRange } from '../../core/text/line-range';
import { registerCommands } from '../common/commands';
import { activeView, onDidMoveInView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { actions } from '../why/action-links';
import { notice } from '../why/notices';
import type { WhyPanel } from '../why/panel';
import type { OpenFile, OpenFileChange, OpenFiles } from '../workspace/open-files';
import type { Root } from '../workspace/root';

const FEATURE = 'finished';

/** When the reader finishes a function, the panel offers a question on it. */
export function registerFinishedFunctionOffer(files: OpenFiles, panel: WhyPanel): vscode.Disposable {
  let offered: { root: Root; anchor: Anchor } | undefined;
  const withdraw = (): void => {
    offered = undefined;
    panel.offer(FEATURE, undefined);
  };

  const onChange = ({ document, before, file }: OpenFileChange): void => {
    const view = activeView();
    if (!file || view?.file !== document) return;
    const { source, read } = file.progress;
    const standing = offered?.anchor.snapshot === source.hash ? offered.anchor.range : undefined;
    if (standing && (!read.some((range) => contains(range, standing)) || isAskedAbout(file, standing)))
      withdraw();
    const finished = before ? newlyFinished(before, file) : [];
    const symbol = finished.find(({ range }) => hasLine(range, view.cursor)) ?? finished[0];
    if (!symbol) return;
    offered = { root: file.root, anchor: { path: file.path, snapshot: source.hash, range: symbol.range } };
    const text = l10n.t('You have read all of `{0}`. Could you explain it?', symbol.name);
    panel.offer(FEATURE, notice('offer', text, actions.takeOffer()));
  };

  let wasAsking = false;
  return vscode.Disposable.from(
    files.onDidChange(onChange),
    onDidMoveInView(() => {
      if (!offered) return;
      const view = activeView();
      const path = view && files.current(view.file)?.path;
      if (path && path !== offered.anchor.path) withdraw();
    }),
    // A new question, on this function or another, makes the offer stale.
    panel.onDidChange(() => {
      const isAsking = panel.question !== undefined;
      if (offered && isAsking && !wasAsking) withdraw();
      wasAsking = isAsking;
    }),
    registerCommands({
      async takeOffer() {
        if (!offered) return;
        const { root, anchor } = offered;
        withdraw();
        const place = await root.study.locator.placeOf(anchor);
        if (place.state === 'missing') throw new Refusal('That function is no longer in {0}.', anchor.path);
        await panel.sendAndFocus({ type: 'ask', root: root.id, passage: place });
      },
    }),
  );
}

/** Only reading finishes a function. A branch switch that brings back read lines does not, and one that has been asked about needs no offer. */
function newlyFinished(before: OpenFile, now: OpenFile): OutlineSymbol[] {
  const [was, is] = [before.progress, now.progress];
  if (was.source.hash !== is.source.hash || countLines(is.read) <= countLines(was.read)) return [];
  const isRead = ({ progress }: OpenFile, symbol: OutlineSymbol): boolean =>
    progress.read.some((range) => contains(range, symbol.range));
  return topFunctions(now.outline).filter(
    (symbol) => isRead(now, symbol) && !isRead(before, symbol) && !isAskedAbout(now, symbol.range),
  );
}

function isAskedAbout({ progress }: OpenFile, lines: LineRange): boolean {
  return Object.values(progress.rated)
    .flat()
    .some((range) => overlaps(range, lines));
}
