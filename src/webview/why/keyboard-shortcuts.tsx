import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** What an input method reports for every key that it takes, in browsers that end the composition first. */
const IME_KEY_CODE = 229;

export const SUBMIT_KEYS = /Mac|iPad/.test(navigator.userAgent) ? '⌘ Enter' : 'Ctrl+Enter';

export type Keys = Readonly<Partial<Record<string, () => void>>>;

/**
 * Handles `Submit` and `Escape` everywhere, and digits and letters outside text boxes. Keys that belong to
 * an input method, and the repeats of a held key, do nothing. Keys that are bound `within` an element
 * are taken only there, and before the page's own.
 */
export function useKeys(keys: Keys, within?: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells this key apart
      if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
      const run = keys[nameOf(event) ?? ''];
      if (!run) return;
      event.preventDefault();
      // The workbench would otherwise run its own binding for the key too.
      event.stopPropagation();
      if (!event.repeat) run();
    };
    const target: GlobalEventHandlers = within?.current ?? document;
    target.addEventListener('keydown', onKey);
    return () => target.removeEventListener('keydown', onKey);
  });
}

function nameOf({ key, code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): string | undefined {
  if (key === 'Enter' && (ctrlKey || metaKey)) return 'Submit';
  if (key === 'Escape') return key;
  if (ctrlKey || metaKey || altKey || target instanceof HTMLTextAreaElement) return undefined;
  // By position, because some layouts need Shift for their digits.
  return /^Digit(\d)$/.exec(code)?.[1] ?? key.toLowerCase();
}

/**
 * Leaves Ctrl+A, Z and Y in a text box to the box. The workbench learns of a click in a page only a quarter of a second
 * later, and until then would select or undo in the source.
 */
export function keepEditingKey(event: KeyboardEvent): void {
  if (event.ctrlKey && !event.altKey && /^[azy]$/i.test(event.key)) event.stopPropagation();
}

/** Each page marks the element at which the keyboard starts. */
export function focusFirst(): void {
  const element = document.querySelector<HTMLElement>('[data-first]');
  element?.focus({ preventScroll: !(element instanceof HTMLTextAreaElement) });
}
