import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Wrapping } from './code';
import { useKeys } from './keyboard-shortcuts';
import type { ExperimentBody, ExperimentControls, TestsBody } from './messages';
import { Outcome } from './outcome';
import {
  ActionButton,
  ActionLinks,
  Findings,
  hotkeysOf,
  NoticeLine,
  QuestionHeading,
} from './shared-components';
import { TestRun } from './test-run';

interface Props {
  readonly controls: ExperimentControls;
  readonly tests: TestsBody | undefined;
}

export function ExperimentPage({ body, tests }: { body: ExperimentBody; tests?: TestsBody }): JSX.Element {
  return (
    <section class="check">
      <div class="asked">
        <QuestionHeading heading={body.heading} />
      </div>
      <Findings>
        <Experiment controls={body.experiment} tests={tests} />
      </Findings>
    </section>
  );
}

export function Experiment({ controls, tests }: Props): JSX.Element | null {
  const { outcome, others = [], suspicion, button, actions } = controls;
  useKeys(hotkeysOf([...actions, ...(suspicion?.actions ?? []), ...(button ? [button] : [])]));
  const section = useRef<HTMLElement>(null);
  const hadTests = useRef(false);
  useLayoutEffect(() => {
    const hasEnded = hadTests.current && !tests;
    hadTests.current = !!tests;
    if (!hasEnded || document.activeElement instanceof HTMLTextAreaElement) return;
    section.current?.querySelector('.finding')?.scrollIntoView({ block: 'nearest' });
  }, [!!tests]);
  if (!outcome && !tests && !button && actions.length === 0) return null;
  return (
    <section class="tried" ref={section}>
      {tests && <TestRun tests={tests} />}
      {outcome && <Outcome outcome={outcome} />}
      {others.map(({ change, summary }) => (
        <div class="finding other">
          <p class="caption">{change}</p>
          <p>
            <Wrapping text={summary} />
          </p>
        </div>
      ))}
      {suspicion && <NoticeLine notice={suspicion} />}
      <div class="next-steps">
        {button && <ActionButton action={button} isPrimary />}
        <ActionLinks actions={actions} />
      </div>
    </section>
  );
}
