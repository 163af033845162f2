import * as z from 'zod';
import { unreadIn } from '../../../core/reading/coverage';
import { Refusal } from '../../../core/refusal';
import { countLines } from '../../../core/text/line-range';
import type { Passage } from '../../../core/text/source';
import { LIMITS } from '../../../core/tutor/request-limits';
import { isRecall } from '../../../study/cards/prompt';
import { codeReply, placeOf } from '../replies';
import { ID, OFFSET, paged, PLACE, tool, words, type Reply, type ToolCall } from '../tool';

/** The kind of a card whose question an agent wrote. */
const AGENT_KIND = 'agent';
const PAGE = 3;
const CODE_LINES = 30;

export const ask = tool({
  name: 'ask',
  title: { en: 'Get questions', zh: '获取问题' },
  description:
    'Peruse’s questions on a place, best first, or the question of one due card or one doubt. There is no evidence until the reader has answered. Put one of them to the reader, in its own words, with its place. canRun says that an experiment can settle it, and unreadLines how many of the place’s lines the reader has yet to read.',
  input: z.strictObject({
    place: PLACE.optional(),
    card: ID.optional().describe('A card to review, from progress'),
    doubt: ID.optional().describe('A doubt to answer, from progress'),
    offset: OFFSET,
  }),
  isReadOnly: true,
  async run({ place, card, doubt, offset }, call) {
    if ([place, card, doubt].filter(Boolean).length !== 1)
      throw new Refusal('Give one of place, card and doubt.');
    if (place) return questionsOn(place, offset, call);
    return { questions: [await (card ? reviewOf(card, call) : questionOfDoubt(doubt ?? '', call))] };
  },
});

export const pose = tool({
  name: 'pose',
  title: { en: 'Pose a question', zh: '提出问题' },
  description:
    'Registers a question of your own on some lines, before you put it to the reader. Once rated, it is a card that is labelled as yours. Ask why, or what would happen. Name the function, so that it stands alone in three weeks, and keep to the few lines that it is about.',
  input: z.strictObject({ place: PLACE, question: words(LIMITS.proseCharacters) }),
  isReadOnly: true,
  async run({ place, question }, { study, files, examination, agent }) {
    const passage = await files.passage(place);
    study.asking.codeIn(passage);
    const id = examination.handOut(async () => ({
      prompt: { ...(await study.asking.putOwn(passage, question)), kind: AGENT_KIND, model: agent },
    }));
    return { id, ...codeReply(passage, CODE_LINES) };
  },
});

async function questionsOn(place: string, offset: number, call: ToolCall): Promise<Reply> {
  const { study, files, examination, language } = call;
  const { passage, cursor } = await files.codeAt(place);
  const { source } = passage;
  await study.index.updateFor(source, call);
  const answered = study.relayed
    .waiting()
    .flatMap(({ key, anchor }) => (anchor?.path === source.path ? [key] : []));
  const offered = await study.asking.questions(passage, language, cursor);
  const { items, ...page } = paged(
    offered.filter(({ key, isMinor }) => !isMinor && !answered.includes(key)),
    offset,
    PAGE,
  );
  return {
    questions: items.map((question) => ({
      id: examination.handOut(async () => ({ prompt: await study.asking.put(source, question) })),
      question: question.text,
      ...codeReply({ source, range: question.range }, CODE_LINES),
      hint: question.hint,
      canRun: question.change !== undefined,
    })),
    ...page,
    unreadLines: await unreadLinesOf(passage, call),
  };
}

async function reviewOf(id: string, { study, files, examination }: ToolCall): Promise<Reply> {
  const { card, place, path, prompt, passage } = await study.reviews.current(id, false);
  if (card.status === 'removed') throw new Refusal('The card {0} was removed.', id);
  if (place?.state === 'missing') throw new Refusal('The code of the card {0} is gone.', id);
  if ((await files.isWithheld(path)) || card.attempts.some(({ call }) => call))
    throw new Refusal(
      'The card {0} is on an ignored file or on traced values, so the reader reviews it in the editor or with peruse review.',
      id,
    );
  const shown =
    passage &&
    (isRecall(prompt)
      ? { place: placeOf(passage.source.path, passage.range), closedBook: true }
      : codeReply(passage, CODE_LINES));
  return {
    id: examination.handOut(async () => {
      const review = await study.reviews.open(id);
      return { prompt: review.prompt, attempts: review.card.attempts.length };
    }),
    question: prompt.question,
    ...shown,
    codeChanged: prompt.isChanged === true || undefined,
  };
}

async function questionOfDoubt(
  id: string,
  { study, files, examination, language }: ToolCall,
): Promise<Reply> {
  if (study.doubts.get(id).isGone) throw new Refusal('The doubt {0} is closed.', id);
  const prompt = await study.doubts.prompt(id, language);
  const place = await study.locator.placeOf(prompt.anchor);
  if (place.state === 'missing')
    throw new Refusal('The code of this doubt is gone. Look at its saved code, or drop it.');
  const passage = await files.passage(placeOf(place.path, place.range));
  return {
    id: examination.handOut(() => Promise.resolve({ prompt, doubt: id })),
    question: prompt.question,
    ...codeReply(passage, CODE_LINES),
  };
}

async function unreadLinesOf({ source, range }: Passage, { study }: ToolCall): Promise<number> {
  return countLines(unreadIn(source.lines, (await study.marks.coverageOf(source)).read, range));
}
