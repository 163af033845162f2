import type { ShownExperiment } from '../../core/experiments/record';
import { formatPlace, type CardRecord } from '../../core/import-export/card-record';
import { isCheckedByRun, latestCheck } from '../../core/review/card';
import type { ShownCall } from '../../core/traces/record';
import { inputOf } from '../../core/traces/wording';
import type { RatingResult } from '../../study/cards/ratings';
import { colored, prose, textOf, type Line } from '../terminal/colored-output';
import { table, type Cell, type Column } from '../terminal/table';
import { experimentListing } from './experiment-listings';
import { askedByLines, lessonListing } from './tutor-feedback-listings';
import { count, indented, scoreName } from './format-text';
import { callListing, inputListing } from './trace-listings';
import { l10n } from '../l10n';

/** With less room, the question matters more than where it is. */
const WIDTH_FOR_PLACES = 110;
const scheduleColumns = (): Column[] => [{ rightAligned: l10n.t('EASE') }, { rightAligned: l10n.t('DAYS') }];

export function cardTable(cards: readonly CardRecord[], width: number): Line[] {
  const ifWide = <T>(item: T): T[] => (width >= WIDTH_FOR_PLACES ? [item] : []);
  const columns = [
    'ID',
    l10n.t('DUE'),
    ...scheduleColumns(),
    l10n.t('STATE'),
    ...ifWide(l10n.t('PLACE')),
    l10n.t('QUESTION'),
  ];
  const rows = cards.map((card) => [
    card.id,
    card.due,
    card.ease.toFixed(2),
    String(card.interval),
    statesOf(card)[0] ?? '',
    ...ifWide(formatPlace(card)),
    card.question,
  ]);
  return table(columns, rows, width);
}

export function cardDetails(card: CardRecord, experiment?: ShownExperiment, call?: ShownCall): Line[] {
  const facts = [
    [l10n.t('Id'), card.id],
    [l10n.t('Place'), formatPlace(card)],
    [l10n.t('State'), statesOf(card).map(textOf).join(', ')],
    [l10n.t('Due'), card.due],
    [l10n.t('Ease'), String(card.ease)],
    [l10n.t('Interval'), count(card.interval, 'day')],
    [l10n.t('Repetitions'), String(card.repetitions)],
    [l10n.t('Difficulty'), String(card.difficulty ?? '')],
    [l10n.t('Added'), card.added],
  ] as const;
  const check = latestCheck(card.history);
  const rows = facts.filter(([, value]) => value).map(([name, value]) => [colored('dim', name), value]);
  return [
    prose(card.question, 'bold'),
    ...askedByLines(card.model),
    '',
    ...table(['', ''], rows),
    ...(experiment
      ? ['', [colored('dim', l10n.t('Checked by a run'))], ...experimentListing(experiment, l10n.language)]
      : []),
    ...(call
      ? ['', ...inputListing(inputOf(call), l10n.language), '', ...callListing(call, l10n.language)]
      : []),
    ...(card.answer === null ? [] : ['', [colored('dim', l10n.t('Answer'))], indented(card.answer)]),
    ...(check ? ['', [colored('dim', l10n.t('How you checked'))], indented(check)] : []),
    ...lessonListing(card.history.findLast(({ tutor }) => tutor) ?? {}),
    ...(card.history.length === 0 ? [] : ['', ...historyTable(card)]),
  ];
}

function historyTable({ history }: CardRecord): Line[] {
  const rows = history.map(({ at, score, mode, ease, interval, due, experiment, call, relayedBy }) => [
    at.slice(0, 19).replace('T', ' '),
    ease.toFixed(2),
    String(interval),
    due,
    `${scoreName(score)}${mode === 'counted' ? '' : ` (${mode === 'forced' ? l10n.t('forced') : l10n.t('practice')})`}${isCheckedByRun({ experiment, call }) ? l10n.t(' · checked by a run') : ''}${relayedBy ? l10n.t(' · passed on by {0}', relayedBy) : ''}`,
  ]);
  return table([l10n.t('RATED'), ...scheduleColumns(), l10n.t('NEXT'), l10n.t('RATING')], rows);
}

/** The most pressing first. */
function statesOf({ status, location, leech, mastered, history }: CardRecord): Cell[] {
  return [
    status !== 'active' && colored('dim', status === 'removed' ? l10n.t('removed') : l10n.t('suspended')),
    location === 'missing' && colored('red', l10n.t('missing')),
    location === 'changed' && colored('yellow', l10n.t('changed')),
    leech && colored('red', l10n.t('leech')),
    mastered && colored('green', l10n.t('mastered')),
    history.length === 0 && l10n.t('new'),
  ].filter((state) => state !== false);
}

/** When the card comes back. */
export function nextReviewSentence({ savedRating, card }: RatingResult): string {
  const { due, interval } = card.schedule;
  if (savedRating.isGone)
    return l10n.t(
      'Its code is gone, so it is not asked again until the code returns or you attach it to other lines.',
    );
  if (savedRating.mode === 'practice') return l10n.t('Logged as practice, so it is still due on {0}.', due);
  return l10n.t('It comes back in {0}, on {1}.', count(interval, 'day'), due);
}

export function leechAdvice(): string {
  return l10n.t('This card keeps failing. Read its code again, reword it, or split it.');
}
