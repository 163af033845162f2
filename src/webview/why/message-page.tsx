import type { JSX } from 'preact';
import { l10n } from '../editor-api';
import { Wrapping } from './code';
import type { MessageBody } from './messages';
import { act, LinesLink, Prose, QuestionHeading } from './shared-components';

export function MessagePage({
  body: { stop, heading, title, lines, buttons },
}: {
  body: MessageBody;
}): JSX.Element {
  return (
    <>
      {stop && (
        <div class="stop">
          <p class="caption">{stop.caption}</p>
          <h1 class="code">
            <Wrapping text={stop.name} />
          </h1>
          <p>
            <Prose text={stop.reason} />
          </p>
          {stop.calls.map(({ name, line }) => (
            <p class="call">
              <LinesLink range={{ start: line, end: line }} /> <Prose text={l10n.t('calls `{0}`', name)} />
            </p>
          ))}
        </div>
      )}
      {heading && <QuestionHeading heading={heading} />}
      <div class="message" role="status">
        {title && <p class="title">{title}</p>}
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <div class="buttons">
        {buttons.map((action, index) => (
          <button
            class={index === 0 ? 'primary' : 'secondary'}
            data-first={index === 0 || undefined}
            aria-keyshortcuts={action.hotkey}
            onClick={({ detail }) => detail < 2 && act(action)}
          >
            {action.label} {action.hotkey && <kbd aria-hidden="true">{action.hotkey.toUpperCase()}</kbd>}
          </button>
        ))}
      </div>
    </>
  );
}
