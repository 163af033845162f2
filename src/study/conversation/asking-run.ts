import type { Question } from '../../core/questions/question';
import { Refusal } from '../../core/refusal';
import type { Language } from '../../core/text/human-language';
import { hasLine, sameRange, type LineRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import type { Prompt } from '../cards/prompt';
import type { ConversationStudy } from './host';
import type { AskingRun } from './state';

/** Begins going through the questions on a selection or a function. It tracks the file. */
export async function startAsking(
  { asking, traces }: ConversationStudy,
  root: string,
  passage: Passage,
  { cursor, omitsMinor, limit }: Pick<AskingRun, 'cursor' | 'omitsMinor' | 'limit'> = {},
): Promise<AskingRun> {
  const scope = await asking.scope(passage);
  const { length: parts } = await asking.parts({ ...passage, range: scope.range });
  const isTraceable = await traces.isOffered({ ...passage, range: scope.range });
  return { type: 'asking', root, scope, cursor, omitsMinor, limit, passed: [], parts, isTraceable };
}

/**
 * The best question that the reader has not passed over, or none at the run's end. The list is made afresh, since
 * each rating, dismissal and edit changes it. `why` is `start` for the run's first, and `another` after a pass.
 */
export async function nextQuestion(
  study: ConversationStudy,
  run: AskingRun,
  language: Language,
  why: 'start' | 'another' | 'onward',
): Promise<{ run: AskingRun; next?: { prompt: Prompt; passage: Passage } }> {
  if (run.limit === 0) return { run: { ...run, part: undefined } };
  const { scope, parts } = await scopeToday(study, run);
  const cursor = run.cursor && run.cursor + scope.range.start - run.scope.range.start;
  const all = await study.asking.questions(scope, language, cursor);
  const offered = all.filter(({ isMinor }) => !(isMinor && run.omitsMinor));
  const partOf = ({ kind, range }: Question): number =>
    kind === 'explain' ? parts.findIndex((part) => sameRange(part, range)) : -1;
  const partsLeft = offered.filter((question) => partOf(question) >= 0);
  const fresh = (questions: Question[]): Question | undefined =>
    questions.find(({ key }) => !run.passed.includes(key));

  // A reader who comes back to a function that they began to go through goes on, unless they point at a question.
  const isBegun = partsLeft.length > 0 && partsLeft.length < parts.length;
  const isPointedAt = offered.slice(0, 1).some(({ range }) => hasLine(range, cursor ?? 0));
  const isByParts = why === 'start' ? isBegun && !isPointedAt : run.part !== undefined && parts.length > 1;
  // Passing over the last part leads back to the other questions.
  const list = isByParts && (why !== 'another' || fresh(partsLeft)) ? partsLeft : offered;
  const question = fresh(list) ?? list[0];
  if (!question) return { run: { ...run, parts: parts.length, part: isByParts ? run.part : undefined } };
  return {
    next: {
      prompt: await study.asking.put(scope.source, question),
      passage: { ...scope, range: question.range },
    },
    run: {
      ...run,
      passed: fresh(list) ? run.passed : [],
      parts: parts.length,
      part: partOf(question) >= 0 ? partOf(question) : undefined,
      offer: { index: offered.indexOf(question), count: offered.length, isMinor: question.isMinor },
    },
  };
}

/** The lines that the reader's own question, or the tutor's, is about: the current part, or else the whole scope. */
export async function currentPassage(study: ConversationStudy, run: AskingRun): Promise<Passage> {
  const { scope, parts } = await scopeToday(study, run);
  return { ...scope, range: parts[run.part ?? -1] ?? scope.range };
}

async function scopeToday(
  { locator, asking }: ConversationStudy,
  run: AskingRun,
): Promise<{ scope: Passage; parts: LineRange[] }> {
  const place = await locator.placeOf(run.scope);
  if (place.state === 'missing') throw new Refusal('These lines are no longer in {0}.', run.scope.path);
  return { scope: place, parts: await asking.parts(place) };
}
