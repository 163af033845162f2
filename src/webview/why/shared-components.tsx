import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TextSegment } from '../../core/text/display-text';
import { send } from './editor-api';
import type { Keys } from './keyboard-shortcuts';
import type { Action, Change, CodeLink, Heading, Notice, TextBox } from './messages';

export function act({ command, argument }: Action): void {
  send({ type: 'act', command, argument });
}

export function hotkeysOf(actions: readonly Action[]): Keys {
  return Object.fromEntries(
    actions.flatMap((action) => (action.hotkey ? [[action.hotkey, () => act(action)]] : [])),
  );
}

export function Spans({ spans }: { spans: readonly TextSegment[] }): JSX.Element {
  return <>{spans.map(({ text, isCode }) => (isCode ? <code>{text}</code> : text))}</>;
}

export function ActionLink({ action }: { action: Action }): JSX.Element {
  const { label, icon, hotkey } = action;
  return (
    <button
      class="link"
      aria-keyshortcuts={hotkey}
      title={hotkey && `${label} (${hotkey.toUpperCase()})`}
      // The second half of a double click may land on a link that has only just appeared.
      onClick={({ detail }) => detail < 2 && act(action)}
    >
      {icon && <span class={`codicon codicon-${icon}`} aria-hidden="true" />}
      {label}
    </button>
  );
}

export function NoticeLine({ notice }: { notice: Notice }): JSX.Element {
  const { tone, text, actions } = notice;
  // A failed rating is reported below its buttons, which may be at the very edge of the view.
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (tone === 'problem') line.current?.scrollIntoView({ block: 'nearest' });
  }, [tone, text]);
  return (
    <p class={`notice ${tone}`} role={tone === 'problem' ? 'alert' : undefined} ref={line}>
      <Spans spans={text} />
      {actions.map((action) => (
        <>
          {' '}
          <ActionLink action={{ ...action, icon: undefined }} />
        </>
      ))}
    </p>
  );
}

export function Link({ link }: { link: CodeLink }): JSX.Element {
  return (
    <button class="link place" title={link.path} onClick={() => send({ type: 'open', link })}>
      {link.label}
    </button>
  );
}

export function QuestionHeading({ heading }: { heading: Heading }): JSX.Element {
  return (
    <div class="heading">
      <div class="caption">
        {heading.link && <Link link={heading.link} />}
        <span>{heading.caption}</span>
      </div>
      <h1 id="question">
        <Spans spans={heading.question} />
      </h1>
      {heading.askedBy && (
        <p class="asked-by">
          <span class="codicon codicon-sparkle" aria-hidden="true" />
          {heading.askedBy}
        </p>
      )}
    </div>
  );
}

const SIGNS = { added: '+', removed: '−', kept: ' ' };

export function ChangedCode({ change, isOpen }: { change: Change; isOpen: boolean }): JSX.Element {
  return (
    <details class="change" open={isOpen}>
      <summary>{change.label}</summary>
      <pre tabIndex={0}>
        {change.lines.map((line) => (
          <div class={line.change}>{`${SIGNS[line.change]} ${line.text}`}</div>
        ))}
      </pre>
    </details>
  );
}

interface BoxProps {
  readonly box: TextBox;
  readonly value: string;
  readonly onText: (text: string) => void;
  /** The page's main box has the question for its label, and takes the focus. */
  readonly isMain?: boolean;
  readonly isCode?: boolean;
  readonly isLocked?: boolean;
}

export function Box({ box, value, onText, isMain = false, isCode = false, isLocked }: BoxProps): JSX.Element {
  const area = (
    <textarea
      class={[isMain && 'main', isCode && 'code'].filter(Boolean).join(' ')}
      aria-label={box.label}
      aria-describedby={isMain ? 'question' : undefined}
      placeholder={box.placeholder}
      spellcheck={!isCode}
      readOnly={isLocked}
      value={value}
      data-first={isMain || undefined}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
  return isMain ? (
    area
  ) : (
    <label>
      {box.label}
      {area}
    </label>
  );
}
