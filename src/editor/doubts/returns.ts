import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Doubt } from '../../core/doubts/doubt';
import { overlaps, subtract } from '../../core/text/range';
import { spansOf } from '../../core/text/spans';
import { registerCommands } from '../shell/commands';
import { actions } from '../why/actions';
import type { Conversation } from '../why/conversation';
import type { WhyPanel } from '../why/panel';
import type { OpenFileChange, OpenFiles } from '../workspace/open-files';
import type { Root } from '../workspace/root';
import { titleOf } from './picking';

const FEATURE = 'doubt';

interface Returned {
  readonly root: Root;
  readonly doubt: Doubt;
}

/** When the reader reads a function that a doubt names, the panel brings that doubt back. */
export function registerReturns(
  files: OpenFiles,
  conversation: Conversation,
  panel: WhyPanel,
  answer: (returned: Returned) => Promise<void>,
): vscode.Disposable {
  let returned: Returned | undefined;
  const withdraw = (): void => {
    returned = undefined;
    panel.offer(FEATURE, undefined);
  };

  const onChange = ({ before, file }: OpenFileChange): void => {
    if (!file || before?.progress.source.hash !== file.progress.source.hash) return;
    const fresh = subtract(file.progress.read, before.progress.read);
    for (const symbol of file.outline) {
      if (symbol.kind !== 'function' || !fresh.some((range) => overlaps(range, symbol.range))) continue;
      const doubt = file.root.study.doubts.naming(symbol).at(-1);
      if (!doubt) continue;
      returned = { root: file.root, doubt };
      const text = [
        ...spansOf(l10n.t('`{0}` may settle a doubt of yours:', symbol.name)),
        { text: ` ${titleOf(doubt)}`, isCode: false },
      ];
      return panel.offer(FEATURE, { tone: 'offer', text, action: actions.takeDoubt() });
    }
  };

  return vscode.Disposable.from(
    files.onDidChange(onChange),
    conversation.studies.onDidChange(({ source }) => {
      if (source || !returned) return;
      const { root, doubt } = returned;
      if (!root.study.doubts.all().some(({ id, closed }) => id === doubt.id && !closed)) withdraw();
    }),
    registerCommands({
      async takeDoubt() {
        const taken = returned;
        withdraw();
        if (taken) await answer(taken);
      },
    }),
  );
}
