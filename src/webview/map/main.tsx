import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import { editor } from '../editor-api';
import '../buttons.css';
import '../editor-page.css';
import './map.css';
import type { ToMap } from './messages';
import { Page } from './page';

window.addEventListener('message', ({ data }: MessageEvent<ToMap>) => {
  editor.setState({ ...editor.getState(), root: data.root, subject: data.subject });
  render(<Page {...data} />, document.body);
});

editor.postMessage({ type: 'ready' });
