import * as vscode from 'vscode';
import { joinSentences } from '../../core/text/display-text';
import { commandId } from '../common/command-names';
import { runCommand } from '../common/commands';
import { l10n } from '../common/l10n';
import { inform } from '../common/notifications';
import { cardsPhrase } from '../common/labels';
import { settings } from '../common/settings';
import type { WhyPanel } from '../why/panel';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';
import { dueCards } from './due-cards';

const NOTIFIED_KEY = 'reviews.notifiedOn';

/** How many cards are due, in the status bar. It is hidden when there are none. */
export function registerDueStatusItem(
  studies: Studies,
  panel: WhyPanel,
  memento: vscode.Memento,
): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('reviews', vscode.StatusBarAlignment.Left, 1);
  item.name = l10n.t('Peruse: Due Reviews');
  item.command = commandId('review');

  const refresher = refreshOnChange(studies, async (): Promise<void> => {
    const due = await dueCards(studies);
    panel.setSurroundings({ due: due.length });
    const today = due[0]?.root.study.journal.today();
    if (!today) {
      item.hide();
      return;
    }

    const sentence = l10n.t('Due for review: {0}.', cardsPhrase(due.length));
    item.text = `$(history) ${l10n.t('{0} to review', due.length)}`;
    item.tooltip = joinSentences([sentence, l10n.t('Click to start.')]);
    item.accessibilityInformation = { label: sentence };
    item.show();
    if (settings.dailyNotification() && memento.get(NOTIFIED_KEY) !== today) {
      await memento.update(NOTIFIED_KEY, today);
      inform(sentence, { [l10n.t('Review Now')]: () => runCommand('review') });
    }
  });
  return vscode.Disposable.from(item, refresher);
}
