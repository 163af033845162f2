import * as vscode from 'vscode';
import type { Doubt } from '../../core/doubts/doubt';
import { functionAt } from '../../core/outline/outline';
import { overlaps, subtract, type LineRange } from '../../core/text/line-range';
import { splitAtBackticks } from '../../core/text/display-text';
import { clipped } from '../../core/text/lines';
import { commandId } from '../common/command-names';
import { registerCommands } from '../common/commands';
import { withoutIcons } from '../common/escape-text';
import { activeView, onDidMoveInView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { actions } from '../why/action-links';
import { QUOTED_CHARACTERS } from '../why/notices';
import type { WhyPanel } from '../why/panel';
import type { OpenFile, OpenFileChange, OpenFiles } from '../workspace/open-files';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { titleOf } from './pick-doubt';

const FEATURE = 'doubt';

interface Returned {
  readonly root: Root;
  readonly doubt: Doubt;
}

/** When the reader comes to read a function that doubts name, the panel brings each of them back, or else the status bar. */
export function registerReturningDoubts(
  studies: Studies,
  files: OpenFiles,
  panel: WhyPanel,
  answer: (returned: Returned) => Promise<void>,
): vscode.Disposable {
  const returned = new Map<string, Returned & { name: string }>();
  const status = vscode.window.createStatusBarItem('doubt', vscode.StatusBarAlignment.Left, 0);
  status.name = l10n.t('Peruse: Returning Doubt');
  status.command = commandId('takeDoubt');
  const showStatus = (): void => {
    const latest = [...returned.values()].at(-1);
    if (!latest || (panel.isVisible && !panel.question)) return status.hide();
    status.text = `$(question) ${l10n.t('{0} may settle a doubt', withoutIcons(latest.name))}`;
    status.tooltip = withoutIcons(titleOf(latest.doubt));
    status.show();
  };
  const withdraw = (id: string): void => {
    returned.delete(id);
    panel.offer(`${FEATURE} ${id}`, undefined);
    showStatus();
  };

  const bringBack = (file: OpenFile, lines: readonly LineRange[]): void => {
    const named = file.outline
      .filter(({ kind, range }) => kind === 'function' && lines.some((each) => overlaps(each, range)))
      .flatMap((symbol) => file.root.study.doubts.naming(symbol).map((doubt) => ({ symbol, doubt })));
    if (named.length === 0) return;
    // An offer that stands keeps its place, where the reader may be about to click.
    for (const id of returned.keys()) if (!named.some(({ doubt }) => doubt.id === id)) withdraw(id);
    for (const { symbol, doubt } of named) {
      returned.set(doubt.id, { root: file.root, doubt, name: symbol.name });
      const text = [
        ...splitAtBackticks(l10n.t('`{0}` may settle a doubt of yours:', symbol.name)),
        { text: ` ${clipped(titleOf(doubt), QUOTED_CHARACTERS)}`, isCode: false },
      ];
      panel.offer(`${FEATURE} ${doubt.id}`, { tone: 'offer', text, actions: [actions.takeDoubt(doubt.id)] });
      showStatus();
    }
  };

  let arrivedAt: string | undefined;
  /** Lines count as read only once the reader moves on, which is late for a doubt. */
  const onMove = (): void => {
    const view = activeView();
    const file = view && files.current(view.file);
    const symbol = file && functionAt(file.outline, view.cursor);
    const before = arrivedAt;
    arrivedAt = symbol && `${file.path} ${symbol.qualifiedName}`;
    if (!symbol || arrivedAt === before) return;
    for (const [id, { name }] of returned) if (name !== symbol.name) withdraw(id);
    bringBack(file, subtract([{ start: view.cursor, end: view.cursor }], file.progress.read));
  };
  const onChange = ({ before, file }: OpenFileChange): void => {
    onMove();
    if (file && before?.progress.source.hash === file.progress.source.hash)
      bringBack(file, subtract(file.progress.read, before.progress.read));
  };

  return vscode.Disposable.from(
    status,
    onDidMoveInView(onMove),
    files.onDidChange(onChange),
    panel.onDidChange(showStatus),
    studies.onDidChange(({ kind }) => {
      for (const [id, { root }] of kind === 'file' ? [] : returned) {
        if (!root.study.doubts.all().some((doubt) => doubt.id === id && !doubt.closed)) withdraw(id);
      }
    }),
    registerCommands({
      async takeDoubt(id = [...returned.keys()].at(-1) ?? '') {
        const taken = returned.get(id);
        withdraw(id);
        if (taken) await answer(taken);
      },
    }),
  );
}
