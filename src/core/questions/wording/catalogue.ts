import type { QuestionKind } from '../question';
import type { ENGLISH } from './en';

/** The English catalogue defines the ids. Every other one must have the same, with the same slots. */
export interface Catalogue {
  readonly topics: Readonly<Record<Topic, Wording>>;
  readonly phrases: Readonly<Record<PhraseId, string>>;
  /** A fact's label: alone, and where the function that holds the fact is known. */
  readonly labels: Readonly<Record<Label, readonly [alone: string, within?: string]>>;
  readonly experiments: Readonly<Record<QuestionKind, string>>;
  /** Finishes a sentence whose slots are filled. It is given only the prose, and never code. */
  polish(prose: string): string;
}

/** `{name}` is a slot. */
export interface Wording {
  readonly ask: readonly [string, ...string[]];
  /** These name more than every finding knows. One whose slots are all filled is asked in place of `ask`. */
  readonly sharper?: readonly string[];
  readonly hint: string;
}

/** `kind.name`. It starts the keys of its questions, so it never changes. */
export type Topic = keyof (typeof ENGLISH)['topics'];
export type PhraseId = keyof (typeof ENGLISH)['phrases'];
export type Label = keyof (typeof ENGLISH)['labels'];

export type Slots = Readonly<Record<string, Slot>>;

/** A string is code. */
export type Slot =
  | string
  | { readonly phrase: PhraseId; readonly slots: Slots }
  | { readonly list: readonly string[]; readonly joinedBy: 'and' | 'or' }
  | { readonly prose: string };

export function phrase(id: PhraseId, slots: Slots = {}): Slot {
  return { phrase: id, slots };
}

export function listOf(list: readonly string[], joinedBy: 'and' | 'or' = 'and'): Slot {
  return { list, joinedBy };
}

export function kindOf(topic: Topic): QuestionKind {
  return topic.slice(0, topic.indexOf('.')) as QuestionKind;
}
