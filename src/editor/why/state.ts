import type { Anchor } from '../../core/journal/fields';
import type { Reference } from '../../core/review/card';
import type { Score } from '../../core/review/rating';
import type { Sitting } from '../../core/review/sitting';
import type { LineRange } from '../../core/text/range';
import { openFollowUp, type Lesson } from '../../core/tutor/lesson';
import type { Prompt } from '../../study/cards/prompt';
import type { Receipt } from '../../study/cards/ratings';
import type { Draft } from '../../webview/why/messages';

// All of this is plain data, and is stored so that it outlasts a reload. Roots are named by their ids.

export type WhyState =
  | { readonly step: 'idle' }
  /** The reader is writing a question of their own. */
  | { readonly step: 'compose'; readonly root: string; readonly round: Round; readonly anchor: Anchor }
  | { readonly step: 'answer'; readonly turn: Turn }
  | CheckState
  | { readonly step: 'rated'; readonly turn: Turn; readonly score: Score; readonly receipt: Receipt }
  | { readonly step: 'summary'; readonly sitting: Sitting<CardRef> };

/** The answer is frozen, and the evidence is out. */
export interface CheckState {
  readonly step: 'check';
  readonly turn: Turn;
  readonly answer: string;
  readonly lesson?: Lesson;
}

/** One question that is put to the reader. */
export interface Turn {
  readonly root: string;
  readonly prompt: Prompt;
  readonly origin: Round | ReviewOrigin;
}

/** The questions on one selection or function. */
export interface Round {
  readonly kind: 'ask';
  readonly scope: Anchor;
  /** Where the cursor was, if the reader selected nothing. */
  readonly cursor?: number;
  /** Where the current question stands among those on offer: -1 if it is not one of them. */
  readonly index: number;
  readonly count: number;
  /** The current question is one of those that follow the plain one. */
  readonly isMinor?: boolean;
  /** For a scope that is too long for one answer. `part` is set while going through them. */
  readonly parts: readonly LineRange[];
  readonly part?: number;
}

export interface ReviewOrigin {
  readonly kind: 'review';
  readonly sitting: Sitting<CardRef>;
  readonly reference?: Reference;
  /** Today's file of a card that is about no lines in particular. */
  readonly file?: string;
  /** If the code changed: what it was when the reader last answered. */
  readonly changedFrom?: Anchor;
}

export interface CardRef {
  readonly root: string;
  readonly id: string;
}

export function turnOf(state: WhyState): Turn | undefined {
  return 'turn' in state ? state.turn : undefined;
}

/** The lines that the panel is about. */
export function anchorOf(state: WhyState): { root: string; anchor: Anchor } | undefined {
  if (state.step === 'compose') return state;
  const turn = turnOf(state);
  return turn?.prompt.anchor && { root: turn.root, anchor: turn.prompt.anchor };
}

export function questionDraftKey(root: string): string {
  return `${root} question`;
}

/** Names what the reader is typing. A question keeps its draft when the reader looks at another and comes back. */
export function draftKey({ root, prompt, origin }: Turn): string {
  if (origin.kind === 'review')
    return `${root} ${prompt.card} ${origin.sitting.waiting[0]?.isRepeat ? 'repeat' : 'review'}`;
  if (prompt.doubt) return `${root} ${prompt.doubt}`;
  return `${root} ${prompt.key === undefined ? prompt.card : `${prompt.anchor?.path ?? ''} ${prompt.key}`}`;
}

/** A draft can outlast its follow-up, and is no answer to the next one. */
export function typedFollowUp(lesson: Lesson, { followUp }: Draft): string | undefined {
  return followUp?.question === openFollowUp(lesson) ? followUp?.answer : undefined;
}
