import type { JSX } from 'preact';
import type { Typed } from '../../study/conversation/state';
import { Answer, Compose } from './answer-page';
import { focusFirst, send, useTyped, type EditTyped } from './editor-api';
import { Check } from './evidence-and-rating-page';
import { useKeys } from './keyboard-shortcuts';
import type { MessageBody, Notice, WhyView } from './messages';
import { act, ActionLink, hotkeysOf, NoticeLine, QuestionHeading } from './shared-components';
import { Tutor } from './tutor-feedback';

export function App({ view }: { view: WhyView }): JSX.Element {
  const [typed, edit] = useTyped(view);
  const { body, notices, actions, progress } = view;
  const offered = [
    ...actions,
    ...notices.flatMap((notice) => notice.actions),
    ...('buttons' in body ? body.buttons : []),
  ];
  useKeys({
    ...hotkeysOf(offered),
    Escape() {
      const isInCorrection = body.step === 'check' && document.activeElement instanceof HTMLTextAreaElement;
      if (isInCorrection) focusFirst();
      else send({ type: 'leave' });
    },
  });

  const inTone = (...tones: Notice['tone'][]): JSX.Element[] =>
    notices.filter(({ tone }) => tones.includes(tone)).map((notice) => <NoticeLine notice={notice} />);
  return (
    <main data-step={body.step}>
      {progress && (
        <div class="progress">
          <span>{progress.label}</span>
          <progress value={progress.done} max={progress.total} aria-label={progress.label} />
        </div>
      )}
      <div aria-live="polite" class="notices">
        {inTone('offer')}
      </div>
      <Body view={view} typed={typed} edit={edit} />
      <div aria-live="polite" class="notices">
        {inTone('problem', 'quiet')}
      </div>
      {actions.length > 0 && (
        <div class="actions">
          {actions.map((action) => (
            <ActionLink action={action} />
          ))}
        </div>
      )}
    </main>
  );
}

function Body({ view, typed, edit }: { view: WhyView; typed: Typed; edit: EditTyped }): JSX.Element {
  const { key, body } = view;
  const submit = (text: string): void => send({ type: 'submit', on: key, text });
  switch (body.step) {
    case 'compose':
      return <Compose body={body} typed={typed} edit={edit} submit={submit} />;
    case 'answer':
      return (
        <Answer
          body={body}
          typed={typed}
          edit={edit}
          submit={submit}
          giveUp={() => send({ type: 'dontKnow', on: key })}
        />
      );
    case 'check':
      return (
        <Check
          body={body}
          typed={typed}
          edit={edit}
          rate={(score) => send({ type: 'rate', on: key, score })}
          tutor={view.tutor && <Tutor tutor={view.tutor} typed={typed} edit={edit} />}
        />
      );
    default:
      return <Message body={body} />;
  }
}

function Message({ body }: { body: MessageBody }): JSX.Element {
  return (
    <>
      {body.heading && <QuestionHeading heading={body.heading} />}
      <div class="message" role="status">
        {body.title && <p class="title">{body.title}</p>}
        {body.lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <div class="buttons">
        {body.buttons.map((action, index) => (
          <button
            class={index === 0 ? 'primary' : 'secondary'}
            data-first={index === 0 || undefined}
            onClick={() => act(action)}
          >
            {action.label}
          </button>
        ))}
      </div>
    </>
  );
}
