import type { JSX } from 'preact';
import { editor, l10n } from '../editor-api';
import { AnswerPage, ComposePage } from './answer-page';
import { CheckPage } from './evidence-and-rating-page';
import { ExperimentPage } from './experiment';
import { focusFirst, useKeys } from './keyboard-shortcuts';
import { Legend } from './legend';
import { MessagePage } from './message-page';
import type { Notice, WhyView } from './messages';
import { act, ActionLinks, hotkeysOf, NoticeLine } from './shared-components';
import { TestRun } from './test-run';
import { useTyped } from './typed-text';

export function App({ view }: { view: WhyView }): JSX.Element {
  const page = useTyped(view);
  const { body, tests, notices, actions } = view;
  const buttons = 'buttons' in body ? body.buttons : [];
  useKeys({
    ...hotkeysOf([...actions, ...notices.flatMap((notice) => notice.actions), ...buttons]),
    Escape() {
      const isInCorrection = body.step === 'check' && document.activeElement instanceof HTMLTextAreaElement;
      if (isInCorrection) focusFirst();
      else if (tests?.kind === 'consent') act(tests.no);
      else editor.postMessage({ type: 'leave' });
    },
  });

  const inTone = (...tones: Notice['tone'][]): JSX.Element => (
    <div aria-live="polite" class="notices">
      {notices.flatMap((notice) => (tones.includes(notice.tone) ? <NoticeLine notice={notice} /> : []))}
    </div>
  );
  const progress = body.heading?.progress;
  return (
    <main data-step={body.step}>
      {progress?.of === 'cards' && <ReviewProgress number={progress.number} total={progress.total} />}
      {inTone('offer')}
      {tests && !('experiment' in body) && <TestRun tests={tests} />}
      {body.step === 'compose' && <ComposePage body={body} {...page} />}
      {body.step === 'answer' && <AnswerPage body={body} {...page} />}
      {body.step === 'check' && (
        <CheckPage body={body} tests={tests} {...page}>
          {inTone('problem', 'quiet')}
        </CheckPage>
      )}
      {body.step === 'experiment' && <ExperimentPage body={body} tests={tests} />}
      {'buttons' in body && <MessagePage body={body} />}
      {body.step !== 'check' && inTone('problem', 'quiet')}
      <ActionLinks actions={actions} />
      {'hasLegend' in body && body.hasLegend && <Legend />}
    </main>
  );
}

function ReviewProgress({ number, total }: { number: number; total: number }): JSX.Element {
  const label = l10n.t('Review {0} of {1}', number, total);
  return (
    <div class="progress">
      <span>{label}</span>
      <progress value={number - 1} max={total} aria-label={label} />
    </div>
  );
}
