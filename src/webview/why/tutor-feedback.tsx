import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Typed } from '../../study/conversation/state';
import { focusFirst, type EditTyped } from './editor-api';
import { SUBMIT_KEYS, useKeys } from './keyboard-shortcuts';
import { act, ActionLink, Box, hotkeysOf, Link, NoticeLine, Spans } from './shared-components';
import type { FeedbackView, RemarkView, TutorView } from './messages';
import './tutor-feedback.css';

interface Props {
  readonly tutor: TutorView;
  readonly typed: Typed;
  readonly edit: EditTyped;
}

const ICONS = { right: 'check', missing: 'add', wrong: 'close' };

/** A model's text is only ever a text node here, so no markup in it can take effect. */
export function Tutor({ tutor, typed, edit }: Props): JSX.Element {
  const { feedback, reply, analogy, notice, actions } = tutor;
  const section = useRef<HTMLElement>(null);
  useKeys(hotkeysOf(actions));
  useArrival(notice?.tone, () => section.current?.querySelector('.notice'), 'nearest');
  useArrival(
    feedback.length,
    () => section.current?.querySelectorAll('.feedback')[feedback.length - 1],
    'start',
  );
  useArrival(analogy?.title, () => section.current?.querySelector('.analogy'), 'nearest');
  return (
    <section class="tutor" ref={section} aria-live="polite">
      {feedback.map((each) => (
        <Feedback feedback={each} />
      ))}
      {reply && <Reply reply={reply} typed={typed} edit={edit} />}
      {analogy && (
        <div class="analogy by-model">
          <Title text={analogy.title} />
          <p>
            <Spans spans={analogy.text} />
          </p>
          <p class="caption">{analogy.caveat}</p>
        </div>
      )}
      {notice && <NoticeLine notice={notice} />}
      {actions.length > 0 && (
        <div class="actions">
          {actions.map((action) => (
            <ActionLink key={action.command} action={action} />
          ))}
        </div>
      )}
    </section>
  );
}

/** Scrolls to what has just arrived, unless the reader is typing. */
function useArrival(
  news: unknown,
  find: () => Element | null | undefined,
  block: ScrollLogicalPosition,
): void {
  useLayoutEffect(() => {
    if (!(document.activeElement instanceof HTMLTextAreaElement)) find()?.scrollIntoView({ block });
  }, [news]);
}

function Title({ text }: { text: string }): JSX.Element {
  return (
    <h2>
      <span class="codicon codicon-sparkle" aria-hidden="true" />
      {text}
    </h2>
  );
}

function Feedback({ feedback }: { feedback: FeedbackView }): JSX.Element {
  const { title, suggestion, remarks, followUp } = feedback;
  return (
    <>
      <div class="feedback by-model">
        <Title text={title} />
        {suggestion && <p class="suggestion">{suggestion}</p>}
        <ul>
          {remarks.map((remark) => (
            <Remark remark={remark} />
          ))}
        </ul>
        {followUp && (
          <div class="follow-up">
            <div class="caption">{followUp.title}</div>
            <Spans spans={followUp.question} />
          </div>
        )}
      </div>
      {followUp?.answer && (
        <div>
          <h2>{followUp.answer.label}</h2>
          <blockquote>{followUp.answer.text}</blockquote>
        </div>
      )}
    </>
  );
}

function Remark({ remark }: { remark: RemarkView }): JSX.Element {
  const { verdict, label, text, backing } = remark;
  return (
    <li class={`remark ${verdict} is-${backing.kind}`}>
      <div class="caption">
        <span class="verdict">
          <span
            class={`codicon codicon-${backing.kind === 'quoted' ? ICONS[verdict] : 'unverified'}`}
            aria-hidden="true"
          />
          {label}
        </span>
        {backing.kind === 'quoted' && backing.link && <Link link={backing.link} />}
      </div>
      <p>
        <Spans spans={text} />
      </p>
      {backing.kind === 'quoted' ? (
        <div class="quoted code">{backing.quote}</div>
      ) : (
        <p class="caption">{backing.reason}</p>
      )}
    </li>
  );
}

function Reply({
  reply,
  typed,
  edit,
}: Omit<Props, 'tutor'> & Required<Pick<TutorView, 'reply'>>): JSX.Element {
  const { question, box, send, maySend, isSending } = reply;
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
        box={box}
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
