import type { JSX } from 'preact';
import type { EditDraft } from './channel';
import { SUBMIT_KEYS, useKeys } from './keys';
import type { AnswerBody, ComposeBody, Draft } from './messages';
import { Box, ChangedCode, Link, QuestionHeading, Spans } from './parts';

interface Props<Body> {
  readonly body: Body;
  readonly draft: Draft;
  readonly edit: EditDraft;
  readonly submit: (text: string) => void;
}

export function Answer({ body, draft, edit, submit }: Props<AnswerBody>): JSX.Element {
  const { hint, box, skip } = body;
  const submitDraft = (): void => submit(draft.text);
  return (
    <>
      <QuestionHeading heading={body.heading} />
      {body.change && <ChangedCode change={body.change} isOpen />}
      <Box box={box} value={draft.text} onText={(text) => edit({ text })} isMain isCode={box.isCode} />
      <div class="buttons">
        <Submit
          label={body.submit}
          isReady={body.mayBeSilent || draft.text.trim() !== ''}
          run={submitDraft}
        />
        {skip && (
          <button class="secondary" onClick={submitDraft}>
            {skip}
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

export function Compose({ body, draft, edit, submit }: Props<ComposeBody>): JSX.Element {
  return (
    <>
      <div class="heading">
        <div class="caption">
          <Link link={body.link} />
        </div>
        <h1 id="question">{body.box.label}</h1>
      </div>
      <Box box={body.box} value={draft.text} onText={(text) => edit({ text })} isMain />
      <div class="buttons">
        <Submit label={body.submit} isReady={draft.text.trim() !== ''} run={() => submit(draft.text)} />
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
