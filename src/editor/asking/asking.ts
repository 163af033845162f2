import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { LineRange } from '../../core/text/range';
import type { Passage } from '../../core/text/source';
import { rangeIn } from '../../study/files/sources';
import { registerCommands } from '../shell/commands';
import { settings } from '../shell/settings';
import type { Conversation } from '../why/conversation';
import type { WhyPanel } from '../why/panel';
import type { OpenFiles } from '../workspace/open-files';
import type { Root } from '../workspace/root';
import { fileForCommand, selectedPassage, currentSelection, type HasUri } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';
import { registerOffers } from './offers';
import { Rounds } from './rounds';

/** "Ask Me Why", and the other ways to a question. */
export function registerAsking(
  studies: Studies,
  files: OpenFiles,
  conversation: Conversation,
  panel: WhyPanel,
): vscode.Disposable {
  const rounds = new Rounds(conversation);

  /** A row of the Reading view, or else the selection or the function at the cursor. */
  const meant = async (row?: HasUri & { range?: LineRange }): Promise<[Root, Passage, cursor?: number]> => {
    if (row?.range) {
      const { root, path } = await fileForCommand(studies, row);
      const source = await root.study.sources.get(path);
      return [root, { source, range: rangeIn(source, row.range) }];
    }
    const pointed = await currentSelection(studies);
    return [pointed.root, await selectedPassage(pointed), pointed.hasSelection ? undefined : pointed.cursor];
  };
  const ask = async (root: Root, passage: Passage, cursor?: number): Promise<void> => {
    await rounds.start(root, passage, cursor);
    await panel.focus();
  };
  const inRound = (step: 'another' | 'next' | 'dismiss' | 'partByPart') => async (): Promise<void> => {
    const { current } = rounds;
    await (current ? rounds[step](current) : rounds.start(...(await meant())));
    await panel.focus();
  };

  return vscode.Disposable.from(
    registerOffers(files, conversation, panel, ask),
    registerCommands({
      askMeWhy: async (row?: HasUri) => ask(...(await meant(row))),
      anotherQuestion: inRound('another'),
      nextQuestion: inRound('next'),
      dismissQuestion: inRound('dismiss'),
      partByPart: inRound('partByPart'),
      async ownQuestion() {
        const current = conversation.state.step === 'answer' ? rounds.current : undefined;
        await (current
          ? rounds.compose(current)
          : meant().then(([root, passage]) => rounds.startOwn(root, passage)));
        await panel.focus();
      },
      async recall() {
        const { root, source, cursor } = await currentSelection(studies);
        const ways = await Promise.all(
          (['steps', 'rewrite'] as const).map(async (mode) => ({
            label: mode === 'steps' ? l10n.t('Explain it as a chain of steps') : l10n.t('Rewrite it'),
            question: await root.study.asking.recall(source, cursor, mode, settings.language()),
          })),
        );
        const way = await vscode.window.showQuickPick(ways, {
          placeHolder: l10n.t('The body will be hidden. From memory:'),
        });
        if (!way) return;
        await rounds.startWith(root, { source, range: way.question.range }, way.question);
        await panel.focus();
      },
    }),
  );
}
