import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Segment } from '../../study/plan/segments';
import { showError } from '../common/error-reporting';
import { withoutIcons } from '../common/escape-text';
import { separator } from '../common/prompts';
import type { Root } from '../workspace/root';
import { dayLabel, reasonPhrase, secondsPerLine, segmentName, segmentSize } from './segment-and-goal-labels';
import { goToSegment } from './go-to-segment';
import { plannedItem } from './plan-rows';

interface Item extends vscode.QuickPickItem {
  /** Runs when the item is chosen, after the list has closed. */
  readonly go?: () => unknown;
  /**
   * Runs when the item's button is pressed, or when an item without `go` is chosen. The list stays open and is drawn
   * again.
   */
  readonly change?: () => Promise<void>;
}

/** The plan and up to three suggestions. Enter goes there, and the buttons change the plan. */
export async function showWhatNext(root: Root): Promise<void> {
  const list = vscode.window.createQuickPick<Item>();
  list.title = l10n.t('What Should I Read Next?');
  const update = async (change?: () => Promise<void>): Promise<void> => {
    list.busy = true;
    try {
      await change?.();
      // The latest reading decides what comes next, and may not have been written yet.
      await root.study.reading.flush();
      const items = await itemsOf(root);
      list.placeholder = items.some(({ change }) => change)
        ? l10n.t('Choose a segment to go there, or add it to your plan')
        : l10n.t('You have read everything that you track');
      list.items = items;
    } catch (error) {
      list.hide();
      showError(error);
    }
    list.busy = false;
  };
  list.onDidAccept(() => {
    const [item] = list.selectedItems;
    if (item?.go) {
      list.hide();
      Promise.resolve(item.go()).catch(showError);
    } else if (item && !list.busy) void update(item.change);
  });
  list.onDidTriggerItemButton(({ item }) => !list.busy && update(item.change));
  list.onDidHide(() => list.dispose());
  list.show();
  await update();
}

async function itemsOf(root: Root): Promise<Item[]> {
  const { plan, suggestions, sources, goals, journal } = root.study;
  const pace = secondsPerLine(root.study);
  const add = async (...segments: Segment[]): Promise<void> => {
    for (const { path, range } of segments) await plan.add({ source: await sources.get(path), range });
  };

  const planned = (await plan.list())
    .filter(({ state }) => state !== 'done')
    .map((each): Item => {
      const { label, description, iconPath } = plannedItem(each, pace);
      return {
        label: withoutIcons(label),
        description: withoutIcons(description),
        iconPath,
        buttons: [{ iconPath: new vscode.ThemeIcon('close'), tooltip: l10n.t('Remove from Plan') }],
        go: each.state === 'missing' ? undefined : () => goToSegment(root, each.segment),
        change: () => plan.remove(each.id),
      };
    });
  const offers = await suggestions.list();
  const offered = offers.map((offer): Item => ({
    label: withoutIcons(segmentName(offer)),
    description: withoutIcons(segmentSize(offer, pace)),
    detail: withoutIcons(reasonPhrase(offer.reason)),
    iconPath: new vscode.ThemeIcon(offer.symbol ? 'symbol-method' : 'file-code'),
    buttons: [{ iconPath: new vscode.ThemeIcon('add'), tooltip: l10n.t('Add to Plan') }],
    go: () => goToSegment(root, offer),
    change: () => add(offer),
  }));

  const goal = goals.current();
  const planAll = {
    label: l10n.t('Add the Suggestions to My Plan'),
    iconPath: new vscode.ThemeIcon('checklist'),
    change: () => add(...offers),
  };
  const setGoal = {
    label: goal ? l10n.t('Change the Goal…') : l10n.t('Set a Goal…'),
    description: goal && l10n.t('by {0}', dayLabel(goal.by, journal.today())),
    iconPath: new vscode.ThemeIcon('target'),
    go: () => vscode.commands.executeCommand('peruse.setGoal', root.id),
  };
  return [
    ...under(l10n.t('your plan'), planned),
    ...under(l10n.t('suggested'), offered),
    ...under('', offers.length > 0 ? [planAll, setGoal] : [setGoal]),
  ];
}

function under(label: string, items: readonly Item[]): Item[] {
  return items.length > 0 ? [separator(label), ...items] : [];
}
