import type * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { onCard } from '../cards/pick-card';
import { registerCommands, setContext } from '../common/commands';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import { settings } from '../common/settings';
import type { WhyPanel } from '../why/panel';
import { fileForCommand, type HasUri } from '../workspace/command-context';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { dueCards, type RootCard } from './due-cards';

/** The commands that start a sitting. */
export function registerSittings(studies: Studies, panel: WhyPanel): vscode.Disposable {
  const start = (found: readonly RootCard[]): Promise<void> => {
    const cards = found
      .slice(0, settings.sittingSize())
      .map(({ root, card }) => ({ root: root.id, id: card.id }));
    return panel.sendAndFocus({ type: 'review', cards });
  };
  const commands = registerCommands({
    async review(): Promise<void> {
      await panel.conversation.ready;
      if (panel.question && panel.conversation.view.run === 'sitting') return panel.sendAndFocus();
      const due = await dueCards(studies);
      const [relayed] = studies.roots.flatMap(({ study }) => study.relayed.waiting());
      if (due.length > 0) await start(due);
      else if (relayed) await panel.sendAndFocus({ type: 'resume', on: relayed.relay });
      else flash(l10n.t('Nothing is due today'));
    },
    async practise(given?: vscode.Uri | HasUri) {
      const { root, path } = await fileForCommand(studies, given);
      const cards = await root.study.reviews.toPractise(path);
      if (cards.length === 0)
        throw new Refusal('There are no cards on {0} yet. Ask Me Why makes them.', path);
      await start(cards.map((placed) => ({ ...placed, root })));
    },
    reviewCard: onCard(studies, (card) => start([card]), canBeAsked),
  });
  const hasCards = ({ study }: Root): boolean =>
    study.cards.all().length + study.relayed.waiting().length > 0;
  return refreshOnChange(studies, () => setContext('hasCards', studies.roots.some(hasCards))).owning(
    commands,
  );
}

function canBeAsked({ card, place }: RootCard): boolean {
  return card.status !== 'removed' && place?.state !== 'missing';
}
