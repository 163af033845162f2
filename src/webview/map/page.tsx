import type { JSX } from 'preact';
import { editor, l10n } from '../editor-api';
import { Diagram } from './diagram';
import type { ToMap } from './messages';

const MODES = [
  ['function', l10n.t('Function')],
  ['route', l10n.t('Route')],
] as const;

export function Page({ subject, drawing, notice }: ToMap): JSX.Element {
  const { text, progress, button } = notice ?? {};
  return (
    <main>
      <header>
        <hgroup>
          <h1>{drawing?.title ?? l10n.t('Map')}</h1>
          <p>{drawing?.subtitle}</p>
        </hgroup>
        <div class="switch" role="group" aria-label={l10n.t('What the map shows')}>
          {MODES.map(([mode, label]) => (
            <button
              class={mode === subject.mode ? 'primary' : 'secondary'}
              aria-pressed={mode === subject.mode}
              onClick={() => editor.postMessage({ type: 'switch', mode })}
            >
              {label}
            </button>
          ))}
        </div>
      </header>
      <div class={drawing ? 'notice' : 'notice alone'}>
        <p role="status">{text}</p>
        {progress !== undefined && <progress value={progress} aria-label={text} />}
        {button && (
          <button class="primary" onClick={() => editor.postMessage(button.message)}>
            {button.label}
          </button>
        )}
      </div>
      {drawing && <Diagram key={drawing.id} drawing={drawing} mode={subject.mode} />}
    </main>
  );
}
