import { formatPlace } from '../../core/exchange/record';
import { afterRating, afterSkipping, type Sitting } from '../../core/review/sitting';
import { linesIn } from '../../core/text/lines';
import { isRecall } from '../../study/cards/prompt';
import type { Rated } from '../../study/cards/ratings';
import type { Review } from '../../study/cards/reviews';
import type { Study } from '../../study/study';
import { painted, prose, type Line } from '../terminal/screen';
import { askedByLines } from '../tutor/listing';
import { codeChanges, codeListing } from '../views/code';
import { SCORES } from '../views/words';
import type { Turn } from './turn';

/** Goes through a sitting, and returns it as it stood when it ended or the reader left. */
export async function sit(
  study: Study,
  turn: Turn,
  start: Sitting<string>,
  force: boolean,
): Promise<Sitting<string>> {
  const ratings: { before: Sitting<string>; rated: Rated }[] = [];
  const undo = async (now: Sitting<string>): Promise<Sitting<string>> => {
    const last = ratings.pop();
    if (last) await turn.undo(last.rated);
    return last?.before ?? now;
  };

  let sitting = start;
  for (;;) {
    const [current] = sitting.waiting;
    if (!current) {
      if (ratings.length === 0 || (await turn.pause('to finish')) !== 'undo') return sitting;
      sitting = await undo(sitting);
      continue;
    }
    if (study.cards.get(current.card).status === 'removed') {
      sitting = afterSkipping(sitting);
      continue;
    }
    const review = await study.reviews.open(current.card, force);
    const prompt = current.isRepeat ? { ...review.prompt, isForced: false } : review.prompt;
    const code = await codeOf(study, review);
    turn.say('', await heading(study, review, sitting), ...(isRecall(prompt) ? [] : code), '');
    turn.say(prose(prompt.question, 'bold'), ...askedByLines(prompt.model));

    const reply = await turn.reply(ratings.length > 0 ? ['skip', 'undo'] : ['skip']);
    if (reply.kind === 'word') {
      if (reply.word === 'quit') return sitting;
      sitting = reply.word === 'skip' ? afterSkipping(sitting) : await undo(sitting);
      continue;
    }
    if (isRecall(prompt)) turn.say('', ...code);
    const rated = await turn.checkAndRate(prompt, { answer: reply.text }, SCORES, review.reference);
    if (!rated) return sitting;
    ratings.push({ before: sitting, rated });
    sitting = afterRating(sitting, rated.response.score);
  }
}

async function heading(study: Study, review: Review, { done, waiting }: Sitting<string>): Promise<Line> {
  const record = await study.exchange.record(review);
  const about = [
    record.id,
    formatPlace(record),
    record.symbol,
    waiting[0]?.isRepeat && 'once more, as practice',
  ];
  return [
    painted('bold', `[${done.length + 1}/${done.length + waiting.length}] `),
    painted('dim', about.filter(Boolean).join(' · ')),
  ];
}

async function codeOf({ sources, snapshots }: Study, { place }: Review): Promise<Line[]> {
  if (!place) return [];
  const { path, snapshot, range } = place.anchor;
  const saved = place.state === 'same' ? undefined : await snapshots.source(path, snapshot);
  if (place.state === 'missing') {
    return [[painted('red', 'This code is gone.')], ...codeListing(saved?.lines ?? [], range)];
  }
  const { lines } = await sources.get(place.path);
  if (!saved) return codeListing(lines, place.range);
  return [
    [painted('yellow', 'This code has changed since you last saw it:')],
    ...codeChanges(linesIn(saved.lines, range), linesIn(lines, place.range)),
  ];
}
