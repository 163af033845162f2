import { useState } from 'preact/hooks';
import { host } from '../host';
import type { Draft, FromPanel, WhyView } from './messages';

export function send(message: FromPanel): void {
  host.postMessage(message);
}

/** Each page marks the element at which the keyboard starts. */
export function focusFirst(): void {
  const element = document.querySelector<HTMLElement>('[data-first]');
  element?.focus({ preventScroll: !(element instanceof HTMLTextAreaElement) });
}

export type EditDraft = (change: Partial<Draft>) => void;

/** The editor keeps each keystroke, and gives the draft back when the page is made anew. */
export function useDraft({ key, draft: given }: WhyView): [Draft, EditDraft] {
  const [draft, setDraft] = useState(given);
  const edit: EditDraft = (change) => {
    const next = { ...draft, ...change };
    setDraft(next);
    send({ type: 'typed', key, draft: next });
  };
  return [draft, edit];
}
