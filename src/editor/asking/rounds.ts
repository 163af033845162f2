import { l10n } from 'vscode';
import type { Question } from '../../core/questions/question';
import { Refusal } from '../../core/refusal';
import { sameRange, type LineRange } from '../../core/text/range';
import type { Passage } from '../../core/text/source';
import { flash } from '../shell/commands';
import { settings } from '../shell/settings';
import type { Conversation } from '../why/conversation';
import type { Round, WhyState } from '../why/state';
import type { Root } from '../workspace/root';

interface Current {
  readonly root: Root;
  readonly round: Round;
}

/** Goes through the questions on one selection or function. */
export class Rounds {
  constructor(private readonly conversation: Conversation) {}

  async start(root: Root, passage: Passage, cursor?: number): Promise<void> {
    await this.put({ root, round: { ...(await this.roundOn(root, passage)), cursor } }, 0);
  }

  /** One particular question, such as a recall. */
  async startWith(root: Root, passage: Passage, question: Question): Promise<void> {
    const origin = await this.roundOn(root, passage);
    const prompt = await root.study.asking.put(passage.source, question);
    await this.conversation.enter({
      step: 'answer',
      turn: { root: root.id, prompt, origin: { ...origin, parts: [] } },
    });
  }

  async startOwn(root: Root, passage: Passage): Promise<void> {
    await this.compose({ root, round: await this.roundOn(root, passage) });
  }

  get current(): Current | undefined {
    const { state, studies } = this.conversation;
    const held = roundOf(state);
    return held && { root: studies.rootWithId(held.root), round: held.round };
  }

  async another(current: Current): Promise<void> {
    const isAnswering = this.conversation.state.step !== 'compose';
    if (isAnswering && current.round.index >= 0 && current.round.count < 2) {
      flash(l10n.t('That is the only question here. Select a few lines, or write your own.'));
    } else await this.put(current, current.round.index + 1);
  }

  /** After a rating: the next part, or else the best question that is left. */
  async next({ root, round }: Current): Promise<void> {
    const { part, parts } = round;
    const following = part === undefined || part + 1 === parts.length ? undefined : part + 1;
    await this.put(
      { root, round: { ...round, part: following } },
      following === undefined ? Math.max(0, round.index) : 0,
    );
  }

  async dismiss(current: Current): Promise<void> {
    const { state } = this.conversation;
    if (state.step !== 'answer') return;
    await current.root.study.asking.dismiss(state.turn.prompt);
    await this.put(current, Math.max(0, current.round.index));
  }

  partByPart({ root, round }: Current): Promise<void> {
    return this.put({ root, round: { ...round, part: 0 } }, 0);
  }

  compose({ root, round }: Current): Promise<void> {
    return this.conversation.enter({
      step: 'compose',
      root: root.id,
      round,
      anchor: { ...round.scope, range: rangeOf(round) },
    });
  }

  private async roundOn(root: Root, passage: Passage): Promise<Round> {
    const { asking } = root.study;
    const scope = await asking.scope(passage);
    return {
      kind: 'ask',
      scope,
      index: -1,
      count: 0,
      parts: await asking.parts({ ...passage, range: scope.range }),
    };
  }

  /** The round on today's text, which the reader may have annotated or pulled since it began. */
  private async relocated({ root, round }: Current): Promise<Round> {
    const place = await root.study.locator.placeOf(round.scope);
    if (place.state === 'missing') throw new Refusal('These lines are no longer in {0}.', round.scope.path);
    const source = await root.study.sources.get(place.path);
    if (source.hash === round.scope.snapshot) return round;
    const moved = await this.roundOn(root, { source, range: place.range });
    const cursor = round.cursor && round.cursor + place.range.start - round.scope.range.start;
    return { ...moved, cursor, part: (round.part ?? Infinity) < moved.parts.length ? round.part : undefined };
  }

  /** The list is made afresh each time, since each rating and dismissal changes it. */
  private async put(current: Current, wanted: number): Promise<void> {
    const { root } = current;
    const round = await this.relocated(current);
    const { asking, snapshots } = root.study;
    const passage = await snapshots.passage({ ...round.scope, range: rangeOf(round) });
    const offered = await asking.questions(passage, settings.language(), round.cursor);
    // A part is there to be explained whole, so its plain question comes first.
    const isPlain = ({ kind }: Question): number => Number(kind === 'explain');
    const questions =
      round.part === undefined ? offered : offered.toSorted((a, b) => isPlain(b) - isPlain(a));
    const index = wanted < questions.length ? wanted : 0;
    const question = questions[index];
    if (!question) {
      flash(l10n.t('You have answered every question on these lines'));
      return this.compose({ root, round });
    }
    const part = round.parts.findIndex((range) => isPlain(question) && sameRange(range, question.range));
    if (round.part === undefined && part >= 0) return this.put({ root, round: { ...round, part } }, 0);

    const prompt = await asking.put(passage.source, question);
    const origin = { ...round, index, count: questions.length, isMinor: question.isMinor };
    await this.conversation.enter({ step: 'answer', turn: { root: root.id, prompt, origin } });
  }
}

export function rangeOf({ scope, parts, part }: Round): LineRange {
  return (part === undefined ? undefined : parts[part]) ?? scope.range;
}

export function roundOf(state: WhyState): { root: string; round: Round } | undefined {
  if (state.step === 'compose') return state;
  return 'turn' in state && state.turn.origin.kind === 'ask'
    ? { root: state.turn.root, round: state.turn.origin }
    : undefined;
}
