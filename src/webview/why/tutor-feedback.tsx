import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SCORE_SYMBOLS } from '../../core/review/rating';
import type { Feedback, Remark } from '../../core/tutor/feedback-schema';
import { LIMITS } from '../../core/tutor/request-limits';
import { l10n } from '../editor-api';
import { CodeLines } from './code';
import { focusFirst, SUBMIT_KEYS, useKeys } from './keyboard-shortcuts';
import type { CheckBody, FollowUpReply } from './messages';
import {
  act,
  ActionLinks,
  Box,
  hotkeysOf,
  Icon,
  LinesLink,
  NoticeLine,
  OwnWords,
  Prose,
} from './shared-components';
import type { PageProps } from './typed-text';
import './tutor-feedback.css';

const VERDICTS = {
  right: { icon: 'check', label: l10n.t('Right') },
  missing: { icon: 'add', label: l10n.t('Left out') },
  wrong: { icon: 'close', label: l10n.t('Wrong') },
};

/** A model's text is only ever a text node here, so no markup in it can take effect. Every title names its model. */
export function Tutor(props: PageProps<CheckBody>): JSX.Element | null {
  const { lesson, tutor } = props.body;
  const { feedback = [], analogy } = lesson.tutor ?? {};
  useKeys(hotkeysOf(tutor.actions));
  useScrollOnArrival(tutor.notice?.tone, '.notice', 'nearest');
  useScrollOnArrival(feedback.length, '.feedback', 'start');
  useScrollOnArrival(analogy?.model, '.analogy', 'nearest');
  if (!lesson.tutor && !tutor.notice && tutor.actions.length === 0) return null;
  return (
    <section class="tutor" aria-live="polite">
      {feedback.map((each, index) => feedbackBlock(each, index, props.body))}
      {tutor.reply && <Reply {...props} body={tutor.reply} />}
      {analogy && (
        <div class="analogy by-model">
          <Title text={l10n.t('Analogy by {0}', analogy.model)} />
          <p>
            <Prose text={analogy.text} />
          </p>
          <p class="caption">{l10n.t('Not checked against the code.')}</p>
        </div>
      )}
      {tutor.notice && <NoticeLine notice={tutor.notice} />}
      <ActionLinks actions={tutor.actions} />
    </section>
  );
}

/** Scrolls to the last such element whenever `news` changes, unless the reader is typing. */
function useScrollOnArrival(news: unknown, selector: string, block: ScrollLogicalPosition): void {
  useLayoutEffect(() => {
    if (document.activeElement instanceof HTMLTextAreaElement) return;
    Array.from(document.querySelectorAll(`.tutor ${selector}`))
      .at(-1)
      ?.scrollIntoView({ block });
  }, [news]);
}

function Title({ text }: { text: string }): JSX.Element {
  return (
    <h2>
      <Icon name="sparkle" />
      {text}
    </h2>
  );
}

function feedbackBlock(feedback: Feedback, index: number, { lesson, ratings }: CheckBody): JSX.Element {
  const { model, remarks, suggested, followUp } = feedback;
  const rating = ratings.find(({ score }) => score === suggested);
  const suggestion = rating
    ? l10n.t('Suggests {0}. You decide.', `${SCORE_SYMBOLS[rating.score]} ${rating.name}`)
    : l10n.t('No rating is suggested, since it would rest on unverified claims.');
  return (
    <>
      <div class="feedback by-model">
        <Title text={l10n.t('Feedback by {0}', model)} />
        {index === 0 && <p class="suggestion">{suggestion}</p>}
        <ul>{remarks.map(remarkItem)}</ul>
        {followUp && (
          <div class="follow-up">
            <div class="caption">{l10n.t('Follow-up {0} of at most {1}', index + 1, LIMITS.followUps)}</div>
            <Prose text={followUp} />
          </div>
        )}
      </div>
      <OwnWords label={l10n.t('Your answer')} text={lesson.followUpAnswers?.[index]} />
    </>
  );
}

function remarkItem({ verdict, text, citation }: Remark): JSX.Element {
  const { icon, label } = VERDICTS[verdict];
  return (
    <li class={`remark ${verdict} ${citation ? 'is-quoted' : 'is-unverified'}`}>
      <div class="caption">
        <span class="verdict">
          <Icon name={citation ? icon : 'unverified'} />
          {citation ? label : l10n.t('{0}? Unverified', label)}
        </span>
        {citation?.range && <LinesLink path={citation.path} range={citation.range} />}
      </div>
      <p>
        <Prose text={text} />
      </p>
      {citation ? (
        <div class="quoted">
          <CodeLines text={citation.quote} path={citation.path} />
        </div>
      ) : (
        <p class="caption">{l10n.t('Peruse could not find this in the code.')}</p>
      )}
    </li>
  );
}

function Reply({ body, typed, edit }: PageProps<FollowUpReply>): JSX.Element {
  const { question, send, maySend, isSending } = body;
  const form = useRef<HTMLDivElement>(null);
  const answer = typed.followUp?.question === question ? typed.followUp.answer : '';
  const isReady = maySend && answer.trim() !== '';
  const submit = (): void => {
    act(send);
    focusFirst();
  };
  useKeys({ r: () => form.current?.querySelector('textarea')?.focus() });
  useKeys({ Submit: () => isReady && submit() }, form);
  return (
    <div class="reply" ref={form}>
      <Box
        label={l10n.t('Your answer to the follow-up')}
        placeholder={l10n.t('Answer it, or just rate yourself')}
        value={answer}
        isLocked={isSending}
        onText={(text) => edit({ followUp: { question, answer: text } })}
      />
      <div class="buttons">
        <button class="secondary" disabled={!isReady} onClick={submit}>
          {send.label} <kbd aria-hidden="true">{SUBMIT_KEYS}</kbd>
        </button>
      </div>
    </div>
  );
}
