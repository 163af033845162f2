import { daysOf, weekOf } from '../../core/reports/calendar';
import { isInPeriod } from '../../core/reports/period-totals';
import { countRatings, isCounted, type CardAttempt } from '../../core/reports/rating-counts';
import { addDays, daysBetween, type Day } from '../../core/time/day';
import type { Chart } from '../../webview/dashboard/messages';
import { l10n } from '../common/l10n';
import { dayLabel } from '../plan/segment-and-goal-labels';
import { cardsPhrase, scoreName } from '../common/labels';

const TREND = { days: 14, leastDays: 7, weeks: 12 };
const FORECAST_DAYS = 30;

/** Charts the ratings by day in a young study, and by week after that. */
export function ratingTrend(attempts: readonly CardAttempt[], today: Day): Chart {
  const title = l10n.t('Ratings');
  const first = attempts.find(isCounted)?.attempt.day;
  if (!first) {
    const summary = l10n.t('Run “Ask Me Why” on code that you have read, and rate your answer.');
    return { kind: 'bars', title, summary, legend: [], points: [], today: 0 };
  }
  const age = daysBetween(first, today) + 1;
  const isDaily = age <= TREND.days;
  const from = addDays(today, 1 - Math.min(7 * TREND.weeks - 6, Math.max(TREND.leastDays, age)));
  const periods = isDaily
    ? daysOf({ from, to: today }).map((day) => ({ from: day, to: day }))
    : daysOf({ from: weekOf(from).from, to: today })
        .filter((_, index) => index % 7 === 0)
        .map(weekOf);
  const legend = [
    ['solid', scoreName(2)],
    ['shallow', scoreName(1)],
    ['missing', scoreName(0)],
  ] as const;
  const points = periods.map((period) => {
    const { average, ...values } = countRatings(
      attempts.filter(({ attempt }) => isInPeriod(period, attempt.day)),
    );
    // A year would leave no room for the other ticks.
    const tick = dayLabel(period.from, period.from);
    const note = average?.toFixed(1);
    const figures = note
      ? [...legend.map(([series, name]) => `${name} ${values[series]}`), l10n.t('average {0}', note)]
      : [l10n.t('no ratings')];
    const label = [isDaily ? tick : l10n.t('Week of {0}', tick), ...figures].join(' · ');
    return { tick, note, values, label };
  });
  const summary = isDaily
    ? l10n.t('Answers each day, under their average score: ❌ is 0, ⚠️ 1, ✅ 2 and ✅✅ 3.')
    : l10n.t('Answers each week, under their average score: ❌ is 0, ⚠️ 1, ✅ 2 and ✅✅ 3.');
  return { kind: 'bars', title, summary, legend, points, today: points.length - 1 };
}

/** `upcoming` holds the next due day of each card that is not due yet. */
export function reviewForecast(due: number, upcoming: readonly Day[], today: Day): Chart {
  const title = l10n.t('Reviews in the next 30 days');
  const last = addDays(today, FORECAST_DAYS - 1);
  const soon = upcoming.filter((day) => day <= last);
  if (due + soon.length === 0) {
    const summary = upcoming[0]
      ? l10n.t('Nothing is due until {0}.', dayLabel(upcoming[0], today))
      : l10n.t('Each answer that you rate comes back before you forget it.');
    return { kind: 'bars', title, summary, legend: [], points: [], today: 0 };
  }
  const points = daysOf({ from: today, to: last }).map((day) => {
    const cards = day === today ? due : soon.filter((each) => each === day).length;
    const tick = day === today ? l10n.t('Today') : dayLabel(day, today);
    const values = day === today ? { due: cards } : { upcoming: cards };
    return { tick, values, label: `${tick} · ${cardsPhrase(cards)}` };
  });
  const legend = [
    ['due', l10n.t('Due')],
    ['upcoming', l10n.t('Upcoming')],
  ] as const;
  const summary = l10n.t('{0} in all, each on the day when it is next due.', cardsPhrase(due + soon.length));
  return { kind: 'bars', title, summary, legend, points, today: 0 };
}
