import type { JSX } from 'preact';
import type { Failure } from '../../core/experiments/result';
import { joinSentences, withoutControls } from '../../core/text/display-text';
import { placeLabel } from '../../core/text/line-range';
import { l10n } from '../editor-api';
import { CodeLines, Wrapping } from './code';
import type { OutcomeBody } from './messages';
import { Icon, Link } from './shared-components';

/** A tick would tell the reader that their answer was right. */
const ICONS = { failed: 'error', unnoticed: 'eye-closed', unsettled: 'circle-slash' };
/** A test's code ends in the line that failed. Its link leads to the rest. */
const TEST_LINES = 4;

/** What a run found. The most telling failure is given whole, and the rest is folded. */
export function Outcome({ outcome }: { outcome: OutcomeBody }): JSX.Element {
  const { tone, title, caption, sentences, failures } = outcome;
  const [first, ...others] = failures;
  return (
    <div class={`finding ${tone}`} role="status">
      {caption && <p class="caption">{caption}</p>}
      <p>
        <strong>
          <Icon name={ICONS[tone]} />
          {title}
        </strong>
        {sentences.length > 0 && ` · ${joinSentences(sentences)}`}
      </p>
      {first && <TestName failure={first} />}
      {first?.message && (
        <pre class="printed" ref={first.test ? undefined : showEnd}>
          <Wrapping text={compact(first.message)} />
        </pre>
      )}
      {first?.code && (
        <div class="printed">
          <CodeLines text={compact(first.code).split('\n').slice(-TEST_LINES).join('\n')} path={first.path} />
        </div>
      )}
      {others.length > 0 && (
        <details>
          <summary>{l10n.t('{0} more', others.length)}</summary>
          {others.map((failure) => (
            <TestName failure={failure} />
          ))}
        </details>
      )}
    </div>
  );
}

function TestName({ failure: { test, path, line } }: { failure: Failure }): JSX.Element | null {
  if (!test) return null;
  return (
    <div class="caption failure">
      <span class="code">
        <Wrapping text={path ? test.replace(/^[^:]+\.\w+::/, '') : test} />
      </span>
      {path && (
        <Link link={{ label: placeLabel(path, line ? { start: line, end: line } : undefined), path, line }} />
      )}
    </div>
  );
}

/** A whole run's output ends with what went wrong. */
function showEnd(output: HTMLElement | null): void {
  output?.scrollTo(0, output.scrollHeight);
}

function compact(text: string): string {
  return withoutControls(text).replace(/\n\s*\n/g, '\n');
}
