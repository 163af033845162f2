import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import { editor } from '../editor-api';
import { App } from './app';
import { PagePath } from './code';
import { focusFirst } from './keyboard-shortcuts';
import type { ToPanel } from './messages';
import '../buttons.css';
import './why.css';
import './evidence-and-rating-page.css';

let page: string | undefined;
let wantsFocus = false;

window.addEventListener('message', ({ data: message }: MessageEvent<ToPanel>) => {
  if (message.type === 'show') {
    const { id, body } = message.view;
    const hadFocus = document.hasFocus();
    render(
      <PagePath.Provider value={message.view.path}>
        <App key={id} view={message.view} />
      </PagePath.Provider>,
      document.body,
    );
    const isNewPage = page !== `${id} ${body.step}`;
    page = `${id} ${body.step}`;
    if (isNewPage) window.scrollTo(0, 0);
    // Focusing an element would pull the focus out of the editor, so it is done only if the panel has it.
    // A button that had the focus may be gone, as the consent's is once it is pressed.
    wantsFocus ||= hadFocus && (isNewPage || document.activeElement === document.body);
  } else wantsFocus = true;

  if (wantsFocus && page !== undefined) {
    wantsFocus = false;
    focusFirst();
  }
});

function tellFocus(hasFocus: boolean): void {
  document.documentElement.classList.toggle('has-focus', hasFocus);
  editor.postMessage({ type: 'focused', hasFocus });
}

window.addEventListener('focus', () => {
  tellFocus(true);
  if (document.activeElement === document.body) focusFirst();
});
window.addEventListener('blur', () => tellFocus(false));
if (document.hasFocus()) tellFocus(true);
editor.postMessage({ type: 'ready' });
