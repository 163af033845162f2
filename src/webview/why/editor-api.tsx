import { useState } from 'preact/hooks';
import type { Typed } from '../../study/conversation/state';
import { host } from '../host';
import type { FromPanel, WhyView } from './messages';

export function send(message: FromPanel): void {
  host.postMessage(message);
}

/** Each page marks the element at which the keyboard starts. */
export function focusFirst(): void {
  const element = document.querySelector<HTMLElement>('[data-first]');
  element?.focus({ preventScroll: !(element instanceof HTMLTextAreaElement) });
}

export type EditTyped = (change: Partial<Typed>) => void;

/** The editor keeps each keystroke, and gives the text back when the page is made anew. */
export function useTyped({ key, typed: given }: WhyView): [Typed, EditTyped] {
  const [typed, setTyped] = useState(given);
  const edit: EditTyped = (change) => {
    const next = { ...typed, ...change };
    setTyped(next);
    send({ type: 'edit', on: key, typed: next });
  };
  return [typed, edit];
}
