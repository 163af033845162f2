import * as vscode from 'vscode';
import { DEFAULT_STOP_LIMITS, limitReached, type StopLimits } from '../../core/plan/stop-limits';
import { joinSentences } from '../../core/text/display-text';
import { commandId } from '../common/command-names';
import { registerCommands, runCommand } from '../common/commands';
import { l10n } from '../common/l10n';
import { onSettingChange } from '../common/settings';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { Studies } from '../workspace/studies';

const SUGGESTED_KEY = 'plan.stopSuggestedOn';
const SHOWN_MS = 15 * 60_000;
const SETTING_NAMES = { segments: 'afterSegments', minutes: 'afterMinutes' };

/** Suggests stopping, once a day and only in the status bar. The item hides itself after a while. */
export function registerStopSuggestion(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('stop', vscode.StatusBarAlignment.Left, 0);
  item.name = l10n.t('Peruse: Suggestion to Stop');
  item.text = `$(coffee) ${l10n.t('A good place to stop')}`;
  item.command = commandId('stopForToday');
  let timer: NodeJS.Timeout | undefined;

  const refresher = refreshOnChange(studies, async () => {
    const today = studies.roots[0]?.study.journal.today();
    if (!today || memento.get(SUGGESTED_KEY) === today) return;
    item.hide();
    const done = await doneToday(studies);
    const reached = limitReached(done, { segments: limitOn('segments'), minutes: limitOn('minutes') });
    if (!reached) return;
    const tooltip = joinSentences([
      achievement(reached, done),
      l10n.t('Click for today’s report, or read on: this is said only once a day.'),
    ]);
    item.tooltip = tooltip;
    item.accessibilityInformation = { label: `${l10n.t('A good place to stop')}. ${tooltip}` };
    item.show();
    clearTimeout(timer);
    timer = setTimeout(() => item.hide(), SHOWN_MS);
    await memento.update(SUGGESTED_KEY, today);
  });

  return vscode.Disposable.from(
    ...[item, refresher, { dispose: () => clearTimeout(timer) }],
    onSettingChange('stop', () => void refresher.now()),
    registerCommands({
      stopForToday() {
        item.hide();
        return runCommand('openReport', { kind: 'day' });
      },
    }),
  );
}

async function doneToday({ roots }: Studies): Promise<StopLimits> {
  const sum = { segments: 0, minutes: 0 };
  for (const { study } of roots) {
    const { segments, minutes } = await study.effort.doneToday();
    sum.segments += segments;
    sum.minutes += minutes;
  }
  return sum;
}

function achievement(reached: keyof StopLimits, { segments, minutes }: StopLimits): string {
  if (reached === 'minutes') return l10n.t('You have studied for {0} min today.', minutes);
  return segments === 1
    ? l10n.t('You have read a stop of your route today.')
    : l10n.t('You have read {0} stops of your route today.', segments);
}

function limitOn(name: keyof StopLimits): number {
  const value = vscode.workspace.getConfiguration('peruse.stop').get(SETTING_NAMES[name]);
  return typeof value === 'number' && value >= 0 ? value : DEFAULT_STOP_LIMITS[name];
}
