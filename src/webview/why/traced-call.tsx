import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { joinSentences } from '../../core/text/display-text';
import type { Value } from '../../core/traces/value-parts';
import { l10n } from '../editor-api';
import { CodeLines, Wrapping } from './code';
import type { CallBody } from './messages';
import './traced-call.css';

/** What a traced call was given. */
export function CallInput({ call }: { call: CallBody | undefined }): JSX.Element | null {
  if (!call) return null;
  return (
    <div class="call-input">
      {call.result && call.given.length > 0 && <strong>{l10n.t('Arguments')}</strong>}
      {call.given.length > 0 && (
        <div
          key={call.given.map(({ text }) => text).join()}
          class="printed values"
          tabIndex={0}
          role="group"
          aria-label={l10n.t('Arguments')}
        >
          {call.given.map((value) => (
            <ValueTree {...value} />
          ))}
        </div>
      )}
      {!call.result && (
        <p class="caption">
          {call.caption ??
            joinSentences([
              l10n.t('Where a callback, a mock or the environment decides, give each case.'),
              call.isTestInHint && l10n.t('The hint names the test, which shows them.'),
            ])}
        </p>
      )}
    </div>
  );
}

/** What came of it. The editor marks the path, and the list is for a reader who cannot see that. */
export function CallResult({ call }: { call: CallBody | undefined }): JSX.Element | null {
  const { result, caption } = call ?? {};
  if (!result) return null;
  return (
    <div class={`finding call-result ${result.tone}`} role="status">
      {caption && <p class="caption">{caption}</p>}
      {result.parts.filter(({ isSideEffect }) => !isSideEffect).map(output)}
      {/* The editor cannot mark an old call's lines, and their numbers alone would mislead. */}
      <details open={result.tone === 'unsettled'}>
        <summary>{result.path}</summary>
        <div class="printed values" tabIndex={0}>
          <CodeLines text={result.listing} />
        </div>
      </details>
      {result.parts.filter(({ isSideEffect }) => isSideEffect).map(output)}
      {result.locals.length > 0 && (
        <details>
          <summary>{l10n.t('Its variables at the end')}</summary>
          <div class="printed values" tabIndex={0}>
            <CodeLines text={result.locals.join('\n')} />
          </div>
        </details>
      )}
      {result.test && (
        <p class="caption code">
          <span>
            <Wrapping text={result.test} />
          </span>
        </p>
      )}
    </div>
  );
}

function output({ label, values }: { label: string; values: readonly Value[] }): JSX.Element {
  return (
    <div class="call-output">
      <strong>{label}</strong>{' '}
      <div>
        {values.map((value) => (
          <ValueTree {...value} />
        ))}
      </div>
    </div>
  );
}

/** A value that was cut short opens to its fields, as in a debugger. */
function ValueTree({ text, parts }: Value): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (!parts) return <CodeLines text={text} />;
  return (
    <details class="value" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <CodeLines text={text} />
      </summary>
      {isOpen &&
        Object.entries(parts).map(([label, part]) => (
          <ValueTree {...part} text={`${label.replace(/^\./, '')} = ${part.text}`} />
        ))}
    </details>
  );
}
