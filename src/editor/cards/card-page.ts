import { experimentBlocks } from '../../core/experiments/record-markdown';
import { extensionOf } from '../../core/files/paths';
import {
  blocks,
  codeSpan,
  dotted,
  fence,
  inline,
  quote,
  type Block,
} from '../../core/notes/markdown-escaping';
import { isLeech, isMastered, type Attempt } from '../../core/review/card';
import { dedent, linesIn } from '../../core/text/lines';
import { callBlocks } from '../../core/traces/record-markdown';
import { askedByBlock, lessonBlocks, relayedByBlock } from '../../core/tutor/feedback-markdown';
import { commandUri } from '../common/commands';
import { l10n } from '../common/l10n';
import type { RootCard } from '../reviews/due-cards';
import { daysPhrase, scoreLabel } from '../common/labels';
import { settings } from '../common/settings';
import { standingOf, whereIs, type HasCard } from './pick-card';

/** All that a link on the page may run. */
export const PAGE_COMMANDS = [
  'goToCard',
  'reviewCard',
  'rewordCard',
  'postponeCard',
  'suspendCard',
  'restoreCard',
  'attachCard',
  'removeCard',
] as const;

type PageCommand = (typeof PAGE_COMMANDS)[number];

/** The card in Markdown: a link to its code, what can be done with it, its history, and the code. */
export async function pageOf(found: RootCard): Promise<string> {
  const { card } = found;
  const { ease, interval } = card.schedule;
  const [where, code] = [whereIs(found), await codeOf(found)];
  const history = await Promise.all(card.attempts.toReversed().map((each) => attemptBlocks(found, each)));
  return blocks(
    `# ${inline(card.question)}`,
    askedByBlock(card.model, settings.language()),
    dotted(
      where && (hasCode(found) ? link(found, 'goToCard', where) : inline(where)),
      standingOf(found),
      isLeech(card) && l10n.t('leech'),
      isMastered(card) && l10n.t('mastered'),
    ),
    dotted(...actionLinks(found)),
    labelled(l10n.t('Your answer'), card.answer),
    `## ${l10n.t('History')}`,
    ...history.flat(),
    code && `## ${l10n.t('Code')}`,
    code,
    l10n.t('Added on {0}.', card.added),
    dotted(
      l10n.t('interval {0}', daysPhrase(interval)),
      l10n.t('ease {0}', ease.toFixed(2)),
      codeSpan(card.id),
    ),
  );
}

export function hasCode({ place, path }: RootCard): boolean {
  return place !== undefined || path !== undefined;
}

function actionLinks(found: RootCard): Block[] {
  const { status } = found.card;
  const canBeAsked = status === 'active' && found.place?.state !== 'missing';
  const isKept = status !== 'removed';
  return [
    canBeAsked && link(found, 'reviewCard', l10n.t('Review')),
    status !== 'active' && link(found, 'restoreCard', l10n.t('Restore')),
    isKept && link(found, 'rewordCard', l10n.t('Reword')),
    canBeAsked && link(found, 'postponeCard', l10n.t('Postpone')),
    status === 'active' && link(found, 'suspendCard', l10n.t('Suspend')),
    isKept && link(found, 'attachCard', l10n.t('Attach to selection')),
    isKept && link(found, 'removeCard', l10n.t('Remove')),
  ];
}

function link({ root, card }: RootCard, command: PageCommand, label: string): string {
  const given: HasCard = { card: { root: root.id, id: card.id }, isOnPage: true };
  return `[${inline(label)}](${commandUri(command, given).toString()})`;
}

/** Today's code, or the saved code if it is gone. */
async function codeOf({ root, place }: RootCard): Promise<string | undefined> {
  if (!place) return undefined;
  const { source, range } =
    place.state === 'missing' ? ((await root.study.snapshots.find(place.anchor)) ?? {}) : place;
  return (
    source && range && fence(dedent(linesIn(source.lines, range)).join('\n'), extensionOf(source.readAs))
  );
}

async function attemptBlocks({ root }: RootCard, attempt: Attempt): Promise<Block[]> {
  const { id = '', at, score, mode, after, answer, correction, check, experiment, call } = attempt;
  const { experimentRecords } = root.study;
  const shown = await Promise.all([
    ...(experiment ? [experimentRecords.ofEvent(id, experiment)] : []),
    ...(attempt.otherExperiments ?? []).map((each) => experimentRecords.show(each, undefined)),
  ]);
  const outcome =
    mode === 'practice' ? l10n.t('practice') : l10n.t('interval {0}', daysPhrase(after.interval));
  return [
    `**${inline(at.slice(0, 16).replace('T', ' '))}** · ${scoreLabel(score)} · ${outcome}`,
    answer && quote(answer),
    relayedByBlock(attempt.relayedBy, settings.language()),
    ...lessonBlocks(attempt, settings.language()),
    labelled(l10n.t('Correction'), correction),
    labelled(l10n.t('How I checked'), check),
    ...shown.flatMap((each) => experimentBlocks(each, settings.language(), { hasMessage: true })),
    ...(call ? callBlocks(await root.study.callRecords.ofEvent(id, call), settings.language()) : []),
  ];
}

function labelled(label: string, text: string | undefined): string | undefined {
  return text && `_${label}_\n\n${quote(text)}`;
}
