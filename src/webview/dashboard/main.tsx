import { render } from 'preact';
import { editor } from '../editor-api';
import '../buttons.css';
import '../editor-page.css';
import './dashboard.css';
import './drawing.css';
import type { ToDashboard } from './messages';
import { Page } from './page';

let isFirst = true;

window.addEventListener('message', ({ data: { root, board } }: MessageEvent<ToDashboard>) => {
  render(<Page board={board} />, document.body);
  if (!isFirst) return;
  isFirst = false;
  const scroll = editor.getState()?.scroll ?? 0;
  editor.setState({ root, scroll });
  // Going to the code hides the page, which destroys it. The drawings have their size after one frame.
  requestAnimationFrame(() => {
    window.scrollTo(0, scroll);
    window.addEventListener('scroll', () => editor.setState({ root, scroll: window.scrollY }));
  });
});

editor.postMessage({ type: 'ready' });
