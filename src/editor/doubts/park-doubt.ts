import * as vscode from 'vscode';
import { placeLabel } from '../../core/text/line-range';
import { registerCommands } from '../common/commands';
import { activeView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import { Refresher } from '../common/background-refresher';
import { moveCursor } from '../common/reveal-lines';
import { actions } from '../why/action-links';
import { plainNotice } from '../why/notices';
import type { WhyPanel } from '../why/panel';
import type { Root } from '../workspace/root';
import { currentSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';

const OFFER_MS = 2 * 60_000;

/** One key parks a doubt and asks nothing. For a while, the panel offers to give it words. */
export function registerParking(
  studies: Studies,
  panel: WhyPanel,
  word: (root: Root, doubt: string) => Promise<boolean>,
): vscode.Disposable {
  let last: { root: Root; doubt: string } | undefined;
  const withdrawal = new Refresher(() => panel.setSurroundings({ parked: undefined }));
  return vscode.Disposable.from(
    withdrawal,
    registerCommands({
      async parkDoubt() {
        const { root, source, ranges } = await currentSelection(studies);
        // A reader who expects a box starts to type, which would replace the selected code.
        const view = activeView();
        if (view?.hasSelection) moveCursor(view, view.cursor);
        last = { root, doubt: await root.study.doubts.park({ source, range: ranges[0] }, '') };
        const text = l10n.t('Parked a doubt on {0}', placeLabel(source.path, ranges[0]));
        flash(text);
        panel.setSurroundings({
          parked: plainNotice('offer', text, actions.wordDoubt(), actions.unparkDoubt()),
        });
        withdrawal.afterQuiet(OFFER_MS);
      },
      async unparkLastDoubt() {
        await last?.root.study.doubts.unpark(last.doubt);
        await withdrawal.now();
      },
      async wordLastDoubt() {
        if (last && (await word(last.root, last.doubt))) await withdrawal.now();
      },
    }),
  );
}
