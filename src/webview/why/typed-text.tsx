import { useState } from 'preact/hooks';
import type { Typed } from '../../study/conversation/state';
import { editor } from '../editor-api';
import type { WhyView } from './messages';

/** What a page with text boxes is given. `on` is the id that its intents name. */
export interface PageProps<Body> {
  readonly body: Body;
  readonly on: string;
  readonly typed: Typed;
  readonly edit: (change: Partial<Typed>) => void;
}

/** The editor keeps each keystroke, and gives the text back when the page is made anew. */
export function useTyped({ id: on, typed: given }: WhyView): Omit<PageProps<never>, 'body'> {
  const [typed, setTyped] = useState(given ?? { text: '', correction: '', check: '' });
  const edit = (change: Partial<Typed>): void => {
    setTyped({ ...typed, ...change });
    editor.postMessage({ type: 'edit', on, typed: { ...typed, ...change } });
  };
  return { on, typed, edit };
}
