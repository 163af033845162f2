import type { JSX } from 'preact';
import { joinSentences } from '../../core/text/display-text';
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
        <div class="printed values" tabIndex={0} role="group" aria-label={l10n.t('Arguments')}>
          <CodeLines text={call.given.join('\n')} />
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
      {/* The editor cannot mark an old call's lines, and their numbers alone would mislead. */}
      <details open={result.tone === 'unsettled'}>
        <summary>{result.path}</summary>
        <div class="printed values" tabIndex={0}>
          <CodeLines text={result.listing} />
        </div>
      </details>
      {result.parts.map(({ label, code }) => (
        <p>
          <strong>{label}</strong>{' '}
          {code && (
            <span class="code">
              <Wrapping text={code} />
            </span>
          )}
        </p>
      ))}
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
