import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import { onMessage } from '../host';
import { App } from './app';
import { focusFirst, send } from './editor-api';
import type { ToPanel } from './messages';
import './why.css';
import './evidence-and-rating-page.css';

let page: string | undefined;
let wantsFocus = false;

onMessage((message: ToPanel) => {
  if (message.type === 'show') {
    const { key, body } = message.view;
    const hadFocus = document.hasFocus();
    render(<App key={key} view={message.view} />, document.body);
    const isNewPage = page !== `${key} ${body.step}`;
    page = `${key} ${body.step}`;
    if (isNewPage) {
      window.scrollTo(0, 0);
      document.querySelector('.notice.offer, .facts li')?.scrollIntoView({ block: 'nearest' });
    }
    // Focusing an element would pull the focus out of the editor, so it is done only if the panel has it.
    wantsFocus ||= isNewPage && hadFocus;
  } else wantsFocus = true;

  if (wantsFocus && page !== undefined) {
    wantsFocus = false;
    focusFirst();
  }
});

window.addEventListener('focus', () => {
  send({ type: 'focused', hasFocus: true });
  if (document.activeElement === document.body) focusFirst();
});
window.addEventListener('blur', () => send({ type: 'focused', hasFocus: false }));
send({ type: 'ready' });
