import type * as vscode from 'vscode';
import { l10n } from 'vscode';
import { Refusal } from '../../core/refusal';
import { afterSkipping, startSitting, type Sitting } from '../../core/review/sitting';
import { meantCard, type NamesCard } from '../cards/picking';
import { showDiff } from '../changes/snapshot-documents';
import { flash, registerCommands } from '../shell/commands';
import { settings } from '../shell/settings';
import type { Conversation } from '../why/conversation';
import type { WhyPanel } from '../why/panel';
import { turnOf, type CardRef, type ReviewOrigin } from '../why/state';
import { fileForCommand, type HasUri } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';
import { dueCards, type RootCard } from './due-cards';
import { nextInSitting } from './next-card';

/** Reviewing cards, one after another, in the Why panel. */
export function registerSittings(
  studies: Studies,
  conversation: Conversation,
  panel: WhyPanel,
): vscode.Disposable {
  const goOn = async (sitting: Sitting<CardRef>): Promise<void> => {
    const state = await nextInSitting(studies, sitting);
    await conversation.enter(
      state.step === 'summary' && sitting.done.length === 0 ? { step: 'idle' } : state,
    );
    await panel.focus();
  };
  const start = (cards: readonly RootCard[]): Promise<void> =>
    goOn(
      startSitting(
        cards.map(({ root, card }) => ({ root: root.id, id: card.id })),
        settings.sittingSize(),
      ),
    );
  const underWay = (): ReviewOrigin | undefined => {
    const origin = conversation.state.step === 'rated' ? undefined : turnOf(conversation.state)?.origin;
    return origin?.kind === 'review' ? origin : undefined;
  };

  return registerCommands({
    async review(): Promise<void> {
      if (underWay()) return panel.focus();
      const due = await dueCards(studies);
      if (due.length === 0) {
        flash(l10n.t('Nothing is due today'));
        return;
      }
      await start(due);
    },
    async practise(given?: vscode.Uri | HasUri) {
      const { root, path } = await fileForCommand(studies, given);
      const cards = await root.study.reviews.toPractise(path);
      if (cards.length === 0)
        throw new Refusal('There are no cards on {0} yet. Ask Me Why makes them.', path);
      await start(cards.map((placed) => ({ ...placed, root })));
    },
    async reviewCard(given?: NamesCard) {
      const card = await meantCard(
        studies,
        given,
        ({ card, place }) => card.status !== 'removed' && place?.state !== 'missing',
      );
      if (card) await start([card]);
    },
    async skipCard() {
      const sitting = underWay()?.sitting;
      if (sitting) await goOn(afterSkipping(sitting));
    },
    async endSitting() {
      const sitting = underWay()?.sitting;
      if (sitting) await goOn({ ...sitting, waiting: [] });
    },
    async showReviewChange() {
      const turn = turnOf(conversation.state);
      const [before, now] = [underWay()?.changedFrom, turn?.prompt.anchor];
      if (turn && before && now)
        await showDiff(studies.rootWithId(turn.root), before, now.path, now.range.start);
    },
  });
}
