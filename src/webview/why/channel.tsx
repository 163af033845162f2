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

/** What is typed is kept both here and in the editor. The page's own copy has the last keystrokes. */
export function useDraft({ key, draft: given }: WhyView): [Draft, EditDraft] {
  const [draft, setDraft] = useState(() => {
    const saved = host.getState() as { key: string; draft: Draft } | undefined;
    const initial = saved?.key === key ? saved.draft : given;
    host.setState({ key, draft: initial });
    return initial;
  });
  const edit: EditDraft = (change) => {
    const next = { ...draft, ...change };
    setDraft(next);
    host.setState({ key, draft: next });
    send({ type: 'typed', key, draft: next });
  };
  return [draft, edit];
}
