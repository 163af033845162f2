import { dotted } from '../../core/notes/markdown-escaping';
import { firstDayOf, linesGained } from '../../core/plan/lines-by-day';
import { formatPercent, type Tally } from '../../core/reading/tally';
import { formatCount } from '../../core/reports/markdown-layout';
import { attemptsOn } from '../../core/reports/rating-counts';
import type { Day } from '../../core/time/day';
import type { ProgressSummary } from '../../study/plan/progress-summaries';
import type { Board, MapGroup, Tile } from '../../webview/dashboard/messages';
import { l10n } from '../common/l10n';
import { dayLabel, goalPhrases } from '../plan/segment-and-goal-labels';
import { cardsPhrase, linesPhrase } from '../common/labels';
import type { Root } from '../workspace/root';
import { ratingTrend, reviewForecast } from './bar-charts';
import { progressChart } from './progress-chart';

/** While files are being counted, nothing that depends on their total is shown. */
export async function boardOf(
  root: Root,
  progress: ProgressSummary,
  map: readonly MapGroup[],
  isCounting: boolean,
): Promise<Board> {
  const { journal, reviews, cards, doubts, plan } = root.study;
  const today = journal.today();
  const { due, upcoming } = await reviews.queue();
  const dueDays = upcoming.map((placed) => reviews.dueDay(placed));
  const first = firstDayOf(progress.totals.read);
  const since = first ? l10n.t('Reading since {0}', dayLabel(first, today)) : l10n.t('Nothing read yet');
  const review: Tile = {
    label: l10n.t('To review today'),
    value: cardsPhrase(due.length),
    detail: l10n.t('Doubts and suspected bugs: {0}', doubts.all().filter(({ closed }) => !closed).length),
    action: due.length > 0 ? { label: l10n.t('Review'), command: 'review' } : undefined,
  };
  return {
    title: root.name,
    subtitle: `${since} · ${isCounting ? l10n.t('counting lines…') : l10n.t('as of {0}', dayLabel(today, ''))}`,
    tiles: [
      ...progressTiles(progress, (await plan.current())?.tally, today, isCounting),
      goalTile(progress, today, isCounting),
      review,
    ],
    map,
    charts: [
      progressChart(isCounting ? { ...progress, goal: undefined } : progress, today),
      ratingTrend(attemptsOn(cards.all()), today),
      reviewForecast(due.length, dueDays, today),
    ],
  };
}

function progressTiles(
  { totals }: ProgressSummary,
  route: Tally | undefined,
  today: Day,
  isCounting: boolean,
): Tile[] {
  const { lines } = totals.tally;
  const tile = (label: string, state: 'read' | 'explained'): Tile => {
    const part = totals.tally[state];
    const gained = linesGained(totals[state], { from: today, to: today });
    const share = l10n.t('{0} of {1} lines', formatCount(part), isCounting ? '…' : formatCount(lines));
    // In a vast target, a week's work would show as 0.0%.
    const isUnderOnePercent = part > 0 && part * 100 < lines;
    return {
      label,
      value: isCounting || isUnderOnePercent ? linesPhrase(part) : formatPercent(part, lines),
      gain: gained > 0 ? l10n.t('{0} new today', formatCount(gained)) : undefined,
      detail: dotted(
        share,
        route &&
          route.lines > 0 &&
          l10n.t('route: {0} of {1}', formatCount(route[state]), formatCount(route.lines)),
      ),
    };
  };
  return [tile(l10n.t('Read'), 'read'), tile(l10n.t('Explained'), 'explained')];
}

function goalTile({ goal }: ProgressSummary, today: Day, isCounting: boolean): Tile {
  if (!goal) {
    return {
      label: l10n.t('Goal'),
      value: l10n.t('None'),
      detail: l10n.t('See what a deadline needs.'),
      action: { label: l10n.t('Set a Goal'), command: 'setGoal' },
    };
  }
  const { need, projection } = goalPhrases(goal.status);
  return {
    label: l10n.t('Goal for {0}', dayLabel(goal.status.by, today)),
    value: isCounting ? '…' : need,
    detail: isCounting ? '' : projection,
    action: { label: l10n.t('Change'), command: 'setGoal' },
  };
}
