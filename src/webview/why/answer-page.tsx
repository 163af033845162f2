import type { JSX } from 'preact';
import { editor, l10n } from '../editor-api';
import type { AnswerBody } from './messages';
import { SUBMIT_KEYS, useKeys } from './keyboard-shortcuts';
import { act, ActionButton, Box, Prose, QuestionHeading } from './shared-components';
import { CallInput } from './traced-call';
import type { PageProps } from './typed-text';

export function AnswerPage(props: PageProps<AnswerBody>): JSX.Element {
  const { body } = props;
  const { heading, hint, rewrite } = body;
  return (
    <>
      <QuestionHeading heading={heading} />
      <CallInput call={body.call} />
      {rewrite ? <RewriteControls {...rewrite} {...props} /> : <AnswerBox {...props} />}
      {hint && (
        <details class="hint">
          <summary>{l10n.t('Hint')}</summary>
          <p>
            <Prose text={hint} />
          </p>
        </details>
      )}
    </>
  );
}

function AnswerBox(props: PageProps<AnswerBody>): JSX.Element {
  const { body, typed, edit } = props;
  return (
    <>
      <Box
        label={l10n.t('Your answer')}
        placeholder={
          body.isReview
            ? l10n.t('Type your answer, or just say it to yourself')
            : l10n.t('Explain it in your own words')
        }
        value={typed.text}
        onText={(text) => edit({ text })}
        isMain
      />
      <div class="buttons">
        <Submit label={body.isReview ? l10n.t('Check my answer') : l10n.t('Submit')} {...props} />
        <DontKnow {...props} />
        {body.traceIt && <ActionButton action={{ ...body.traceIt, hotkey: undefined }} />}
      </div>
    </>
  );
}

function RewriteControls(props: PageProps<AnswerBody> & NonNullable<AnswerBody['rewrite']>): JSX.Element {
  const { open, submit } = props;
  useKeys({ Submit: () => act(submit) });
  return (
    <>
      <p>{l10n.t('Write it in the editor. Your text is kept as you type, and changes no source file.')}</p>
      <div class="buttons">
        <button class="primary" onClick={() => act(submit)}>
          {submit.label} <kbd aria-hidden="true">{SUBMIT_KEYS}</kbd>
        </button>
        <DontKnow {...props} />
        <ActionButton action={open} />
      </div>
    </>
  );
}

function DontKnow({ body, on }: PageProps<AnswerBody>): JSX.Element | null {
  if (!body.offersDontKnow) return null;
  return (
    <button class="secondary" onClick={() => editor.postMessage({ type: 'dontKnow', on })}>
      {l10n.t('I don’t know')}
    </button>
  );
}

/** The reader writes a question of their own. */
export function ComposePage(props: PageProps<AnswerBody>): JSX.Element {
  const { body, typed, edit } = props;
  const label = l10n.t('Your question');
  const placeholder = l10n.t('Why does this…? What would happen if…?');
  return (
    <>
      <QuestionHeading heading={{ question: label, link: body.heading.link, isRecall: false }} />
      <Box
        label={label}
        placeholder={placeholder}
        value={typed.text}
        onText={(text) => edit({ text })}
        isMain
      />
      <div class="buttons">
        <Submit label={l10n.t('Ask it')} {...props} />
      </div>
      <p class="caption">{l10n.t('To ask about other lines, select them in the editor.')}</p>
    </>
  );
}

/** Only in a review may the answer be given in the reader's head. */
function Submit({
  label,
  body,
  on,
  typed: { text },
}: PageProps<AnswerBody> & { label: string }): JSX.Element {
  const isReady = body.isReview || text.trim() !== '';
  const submit = (): void => editor.postMessage({ type: 'submit', on, text });
  useKeys({ Submit: () => isReady && submit() });
  return (
    <button class="primary submit" disabled={!isReady} onClick={submit}>
      {label} <kbd aria-hidden="true">{SUBMIT_KEYS}</kbd>
    </button>
  );
}
