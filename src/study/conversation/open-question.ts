import { namesIn } from '../../core/doubts/doubt';
import type { Anchor } from '../../core/journal/fields';
import { ownName, symbolAround } from '../../core/outline/outline';
import type { Card } from '../../core/review/card';
import { changesBetween, type DiffLine } from '../../core/text/display-diff';
import { splitAtBackticks } from '../../core/text/display-text';
import { overlaps } from '../../core/text/line-range';
import { linesIn } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import type { ShownCall } from '../../core/traces/record';
import { anchorOf, type Prompt } from '../cards/prompt';
import type { Place } from '../files/anchor-locator';
import type { ConversationStudy } from './host';
import type { QuestionPage, QuestionRef } from './state';

/** A question as the journal and the files have it now. */
export interface OpenQuestion {
  readonly root: string;
  /** Its anchor is in today's text, whose snapshot is saved only with a rating. */
  readonly prompt: Prompt;
  readonly isReview: boolean;
  /** Today's code or, if that is gone, the saved code. */
  readonly passage?: Passage;
  readonly isGone: boolean;
  /** Today's file of a card that is about no lines in particular. */
  readonly file?: string;
  /** How the code differs from what the card was answered on, or the new question was asked about. */
  readonly change?: { readonly from: Anchor; readonly lines: readonly DiffLine[] };
  /** Code that a card's question quotes, which its lines once had and its file has no more. */
  readonly staleQuote?: string;
  /** The function that the question names, and the one that holds its lines now. */
  readonly move?: { readonly from: string; readonly to: string };
  /** The traced call that it is about. A view holds it only once the answer is frozen. */
  readonly call?: ShownCall;
  /** Its lines are in one function that can be traced. */
  readonly isTraceable?: boolean;
}

/** Undefined if its card was removed, or its doubt was closed. */
export async function openQuestion(
  study: ConversationStudy,
  page: QuestionPage,
): Promise<OpenQuestion | undefined> {
  const open = await withCode(study, page);
  if (!open) return undefined;
  const { callRecords, cards, traces } = study;
  const [fresh, card] = [page.question.call, cards.find(open.prompt.card)];
  const call = fresh
    ? await callRecords.show(fresh.recorded, fresh.values)
    : card && (await callRecords.latestOn(card));
  return {
    ...open,
    ...(await inTodaysFunction(study, open)),
    call,
    staleQuote: card && !open.isGone ? await staleQuoteOf(study, card, open.passage) : undefined,
    isTraceable: !open.isGone && !!open.passage && (await traces.isOffered(open.passage)),
  };
}

async function withCode(
  study: ConversationStudy,
  { root, question }: QuestionPage,
): Promise<OpenQuestion | undefined> {
  if (question.type === 'card') {
    if (!isThere(study, question.card)) return undefined;
    const { prompt, place, path } = await study.reviews.current(question.card, question.isForced);
    return { root, prompt, isReview: true, file: place ? undefined : path, ...(await codeAt(study, place)) };
  }
  const asked = question.prompt.anchor;
  const code = await codeAt(study, asked && (await study.locator.placeOf(asked)));
  const prompt = await wordedPrompt(study, question, code.passage);
  if (!prompt) return undefined;
  const anchor = code.passage && anchorOf(code.passage);
  const changed = code.change && { isChanged: true, firstAnchor: code.change.from };
  return {
    root,
    prompt: { ...prompt, anchor: anchor ?? prompt.anchor, ...changed },
    isReview: false,
    ...code,
  };
}

/** Lines that are unchanged can still have been extracted into a helper, or their function renamed. */
async function inTodaysFunction(
  { outlines, doubts }: ConversationStudy,
  { prompt, passage, isGone }: OpenQuestion,
): Promise<Pick<OpenQuestion, 'prompt' | 'move'>> {
  const from = doubts.find(prompt.card)?.symbol ?? prompt.symbol;
  if (!from || !passage || isGone) return { prompt };
  const outline = await outlines.of(passage.source);
  const to = symbolAround(outline, passage.range)?.qualifiedName;
  if (
    !to ||
    outline.some(({ qualifiedName, range }) => qualifiedName === from && overlaps(range, passage.range))
  )
    return { prompt };
  const isNamed = namesIn(prompt.question).includes(ownName(from) ?? '');
  return { prompt: { ...prompt, symbol: to }, move: isNamed ? { from, to } : undefined };
}

async function staleQuoteOf(
  { snapshots }: ConversationStudy,
  { question, anchors: [first] }: Card,
  today: Passage | undefined,
): Promise<string | undefined> {
  const then = first && today && first.snapshot !== today.source.hash && (await snapshots.find(first));
  if (!then) return undefined;
  const bare = (code: string): string => code.replace(/\s/g, '');
  const [before, now] = [bare(linesIn(then.source.lines, then.range).join('')), bare(today.source.text)];
  return splitAtBackticks(question).find(
    ({ text, isCode }) => isCode && before.includes(bare(text)) && !now.includes(bare(text)),
  )?.text;
}

/** Differs whenever the reader would have to look at the question again. Code that only moved does not count. */
export function versionOf({ prompt, isGone, change }: OpenQuestion): string {
  return JSON.stringify([prompt.question, isGone, change?.lines]);
}

/** The prompt in the words that its doubt or its card has now. It may have become a card in another window. */
async function wordedPrompt(
  study: ConversationStudy,
  { prompt, doubt: doubtId }: Extract<QuestionRef, { prompt: unknown }>,
  passage: Passage | undefined,
): Promise<Prompt | undefined> {
  const { key } = prompt;
  const card =
    study.cards.find(prompt.card) ??
    (key && passage ? await study.asking.cardWithKey(passage, key) : undefined);
  if (card?.status === 'removed') return undefined;
  const worded = card ? { ...prompt, card: card.id, question: card.question } : prompt;
  if (doubtId === undefined) return worded;
  const doubt = study.doubts.find(doubtId);
  if (!doubt || (doubt.isGone && !card)) return undefined;
  const closes = doubt.stage || doubt.isGone ? undefined : doubt.id;
  return { ...worded, question: doubt.text || worded.question, model: doubt.model, doubt: closes };
}

async function codeAt(
  { snapshots }: ConversationStudy,
  place: Place | undefined,
): Promise<Pick<OpenQuestion, 'passage' | 'isGone' | 'change'>> {
  if (!place) return { isGone: false };
  const from = place.anchor;
  const saved = place.state === 'same' ? undefined : await snapshots.find(from);
  if (place.state === 'missing') return { isGone: true, passage: saved };
  const { source } = place;
  const lines = saved
    ? changesBetween(linesIn(saved.source.lines, saved.range), linesIn(source.lines, place.range))
    : [];
  const change = place.state === 'changed' ? { from, lines } : undefined;
  return { isGone: false, passage: { source, range: place.range }, change };
}

function isThere({ cards }: ConversationStudy, id: string): boolean {
  return (cards.find(id)?.status ?? 'removed') !== 'removed';
}
