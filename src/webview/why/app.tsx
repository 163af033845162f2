import type { JSX } from 'preact';
import { Answer, Compose } from './answer';
import { focusFirst, send, useDraft, type EditDraft } from './channel';
import { Check } from './check';
import { useKeys } from './keys';
import type { Draft, MessageBody, Notice, WhyView } from './messages';
import { act, ActionLink, hotkeysOf, NoticeLine, QuestionHeading } from './parts';
import { Tutor } from './tutor';

export function App({ view }: { view: WhyView }): JSX.Element {
  const [draft, edit] = useDraft(view);
  const { body, notices, actions, progress } = view;
  const offered = [
    ...actions,
    ...notices.flatMap(({ action }) => action ?? []),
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
      <Body view={view} draft={draft} edit={edit} />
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

function Body({ view, draft, edit }: { view: WhyView; draft: Draft; edit: EditDraft }): JSX.Element {
  const { key, body } = view;
  const submit = (text: string): void => send({ type: 'submit', key, text });
  switch (body.step) {
    case 'compose':
      return <Compose body={body} draft={draft} edit={edit} submit={submit} />;
    case 'answer':
      return <Answer body={body} draft={draft} edit={edit} submit={submit} />;
    case 'check':
      return (
        <Check
          body={body}
          draft={draft}
          edit={edit}
          rate={(score) => send({ type: 'rate', key, score, draft })}
          tutor={view.tutor && <Tutor tutor={view.tutor} draft={draft} edit={edit} />}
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
