import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Diff, Wrapping } from './code';
import { useKeys } from './keyboard-shortcuts';
import type { TestsBody } from './messages';
import { Outcome } from './outcome';
import { ActionButton, ActionLinks, hotkeysOf, Icon, NoticeLine } from './shared-components';
import './experiment.css';

/** The consent to run the project's tests, their progress, or why they gave nothing. Any page can hold it. */
export function TestRun({ tests }: { tests: TestsBody }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const isConsent = tests.kind === 'consent';
  useKeys(hotkeysOf([...tests.actions, ...(isConsent ? [tests.yes, tests.no] : [])]));
  useLayoutEffect(() => {
    if (!(document.activeElement instanceof HTMLTextAreaElement))
      box.current?.scrollIntoView({ block: 'nearest' });
  }, [tests.kind, isConsent && tests.yes.argument]);
  return (
    <div class={`tests ${tests.kind}-shown`} ref={box}>
      {isConsent && <Consent tests={tests} />}
      {tests.kind === 'progress' && (
        <div>
          <p>
            <Icon name="loading codicon-modifier-spin" />
            {tests.text}
          </p>
          <p class="running-test code">{tests.test}</p>
        </div>
      )}
      {tests.kind === 'invalid' && <Outcome outcome={tests.outcome} />}
      {tests.kind === 'notice' && <NoticeLine notice={tests.notice} />}
      <ActionLinks actions={tests.actions} />
    </div>
  );
}

function Consent({ tests }: { tests: Extract<TestsBody, { kind: 'consent' }> }): JSX.Element {
  const { title, renewal, diff, commands, order, warning, yes, no } = tests;
  return (
    <div class="consent" role="alert">
      <h2>{title}</h2>
      {renewal && <p class="renewal">{renewal}</p>}
      {diff.length > 0 && <Diff lines={diff.slice(diff.findIndex(({ change }) => change !== 'kept'))} />}
      {commands.map((command) => (
        <p class="command code">
          <Wrapping text={command} />
        </p>
      ))}
      {order && <p class="caption">{order}</p>}
      <p class="warning">
        <Icon name="warning" />
        {warning}
      </p>
      <div class="buttons">
        <ActionButton action={yes} isPrimary />
        <ActionButton action={no} />
      </div>
    </div>
  );
}
