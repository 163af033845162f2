import { render } from 'preact';
import { onMessage } from '../host';
import { recall, remember, send } from './editor-api';
import './dashboard.css';
import './drawing.css';
import type { ToDashboard } from './messages';
import { Page } from './page';

let isFirst = true;

onMessage(({ root, view }: ToDashboard) => {
  render(<Page view={view} />, document.body);
  if (!isFirst) return;
  isFirst = false;
  remember({ root });
  // Going to the code hides the page, which destroys it. The drawings have their size after one frame.
  requestAnimationFrame(() => {
    window.scrollTo(0, recall().scroll ?? 0);
    window.addEventListener('scroll', () => remember({ scroll: window.scrollY }));
  });
});

send({ type: 'ready' });
