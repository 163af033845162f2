import type { JSX } from 'preact';
import type { Typed } from '../../study/conversation/state';
import type { EditTyped } from './editor-api';
import { SUBMIT_KEYS, useKeys } from './keyboard-shortcuts';
import type { AnswerBody, ComposeBody } from './messages';
import { Box, ChangedCode, Link, QuestionHeading, Spans } from './shared-components';

interface Props<Body> {
  readonly body: Body;
  readonly typed: Typed;
  readonly edit: EditTyped;
  readonly submit: (text: string) => void;
}

export function Answer({
  body,
  typed,
  edit,
  submit,
  giveUp,
}: Props<AnswerBody> & { giveUp: () => void }): JSX.Element {
  const { hint, box, dontKnow } = body;
  return (
    <>
      <QuestionHeading heading={body.heading} />
      {body.change && <ChangedCode change={body.change} isOpen />}
      <Box box={box} value={typed.text} onText={(text) => edit({ text })} isMain isCode={box.isCode} />
      <div class="buttons">
        <Submit
          label={body.submit}
          isReady={body.mayBeSilent || typed.text.trim() !== ''}
          run={() => submit(typed.text)}
        />
        {dontKnow && (
          <button class="secondary" onClick={giveUp}>
            {dontKnow}
          </button>
        )}
      </div>
      {hint && (
        <details class="hint">
          <summary>{hint.label}</summary>
          <p>
            <Spans spans={hint.text} />
          </p>
        </details>
      )}
    </>
  );
}

export function Compose({ body, typed, edit, submit }: Props<ComposeBody>): JSX.Element {
  return (
    <>
      <div class="heading">
        <div class="caption">{body.link && <Link link={body.link} />}</div>
        <h1 id="question">{body.box.label}</h1>
      </div>
      <Box box={body.box} value={typed.text} onText={(text) => edit({ text })} isMain />
      <div class="buttons">
        <Submit label={body.submit} isReady={typed.text.trim() !== ''} run={() => submit(typed.text)} />
      </div>
    </>
  );
}

function Submit({ label, isReady, run }: { label: string; isReady: boolean; run: () => void }): JSX.Element {
  useKeys({ Submit: () => isReady && run() });
  return (
    <button class="primary" disabled={!isReady} onClick={run}>
      {label} <kbd aria-hidden="true">{SUBMIT_KEYS}</kbd>
    </button>
  );
}
