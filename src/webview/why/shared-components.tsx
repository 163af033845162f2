import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { splitAtBackticks, type TextSegment } from '../../core/text/display-text';
import { placeLabel, type LineRange } from '../../core/text/line-range';
import { editor, l10n } from '../editor-api';
import { CodeLines, InlineCode, Wrapping } from './code';
import { keepEditingKey, type Keys } from './keyboard-shortcuts';
import type { Action, CodeLink, Heading, Notice } from './messages';

export function act({ command, argument }: Action): void {
  editor.postMessage({ type: 'act', command, argument });
}

export function hotkeysOf(actions: readonly Action[]): Keys {
  return Object.fromEntries(
    actions.flatMap((action) => (action.hotkey ? [[action.hotkey, () => act(action)]] : [])),
  );
}

/** Sets apart what the text has in backticks. Nothing else in it is markup. */
export function Prose({ text }: { text: string | readonly TextSegment[] }): JSX.Element {
  const segments = typeof text === 'string' ? splitAtBackticks(text) : text;
  return (
    <>
      {segments.map(({ text, isCode }) => (isCode ? <InlineCode text={text} /> : <Wrapping text={text} />))}
    </>
  );
}

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

export function ActionLinks({ actions }: { actions: readonly Action[] }): JSX.Element | null {
  const links = actions.map((action) => <ActionLink key={action.command} action={action} />);
  return links.length > 0 ? <div class="actions">{links}</div> : null;
}

export function ActionButton({ action, isPrimary }: { action: Action; isPrimary?: boolean }): JSX.Element {
  const { label, icon, hotkey } = action;
  return (
    <button
      class={isPrimary ? 'primary' : 'secondary'}
      aria-keyshortcuts={hotkey}
      onClick={({ detail }) => detail < 2 && act(action)}
    >
      {icon && <Icon name={icon} />}
      {label} {hotkey && <kbd aria-hidden="true">{hotkey.toUpperCase()}</kbd>}
    </button>
  );
}

function ActionLink({ action }: { action: Action }): JSX.Element {
  const { label, icon, hotkey } = action;
  return (
    <button
      class="link"
      aria-keyshortcuts={hotkey}
      title={hotkey && `${label} (${hotkey.toUpperCase()})`}
      // The second half of a double click may land on a link that has only just appeared.
      onClick={({ detail }) => detail < 2 && act(action)}
    >
      {icon && <Icon name={icon} />}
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
      <Prose text={text} />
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
    <button class="link place" title={link.path} onClick={() => editor.postMessage({ type: 'open', link })}>
      <Wrapping text={link.label} />
    </button>
  );
}

/** Without a path, the lines are in the question's own file. */
export function LinesLink({ path, range }: { path?: string; range: LineRange }): JSX.Element {
  // Many folders have a file of such a name.
  const [folder = ''] = /[^/]+\/(?=(?:readme|index|__init__|mod)\.[^/]+$)/i.exec(path ?? '') ?? [];
  const label = path ? folder + placeLabel(path, range) : l10n.t('line {0}', range.start);
  return <Link link={{ label, path, line: range.start }} />;
}

export function QuestionHeading({ heading }: { heading: Heading }): JSX.Element {
  return (
    <div class="heading">
      <div class="caption">
        {heading.link && <Link link={heading.link} />}
        <span>{captionOf(heading)}</span>
      </div>
      <h1 id="question" ref={focusableIfScrolling}>
        <Prose text={heading.question} />
      </h1>
      {heading.model && (
        <p class="asked-by">
          <Icon name="sparkle" />
          {l10n.t('Question by {0}', heading.model)}
        </p>
      )}
    </div>
  );
}

function captionOf({ progress, isRecall }: Heading): string {
  if (!progress) return isRecall ? l10n.t('From memory') : '';
  const { of, number, total, isRepeat, isMinor } = progress;
  if (of === 'cards') return isRepeat ? l10n.t('Once more, as practice') : '';
  if (of === 'parts') return l10n.t('Part {0} of {1}', number, total);
  if (total < 2) return '';
  return isMinor ? l10n.t('{0} of {1}, a smaller point', number, total) : l10n.t('{0} of {1}', number, total);
}

/** The focus starts here and on no button, so that the arrow keys scroll, and a key left over from submitting cannot rate. */
export function Findings({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="findings" role="group" tabIndex={0} data-first aria-labelledby="question">
      {children}
    </div>
  );
}

/** The keyboard must reach what scrolls, and should not stop at what does not. */
function focusableIfScrolling(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(() => {
    if (element.scrollHeight > element.clientHeight + 1) element.tabIndex = 0;
    else element.removeAttribute('tabindex');
  });
  observer.observe(element);
  return () => observer.disconnect();
}

interface OwnWordsProps {
  readonly label: string;
  readonly text?: string;
  readonly isCode?: boolean;
  /** It takes one line, which leaves the room to a run's outcome. */
  readonly isFolded?: boolean;
}

/** Something that the reader wrote, if they did. */
export function OwnWords({ label, text, isCode, isFolded }: OwnWordsProps): JSX.Element | null {
  if (!text?.trim()) return null;
  const [Block, Label] = isFolded ? (['details', 'summary'] as const) : (['div', 'h2'] as const);
  return (
    <Block>
      <Label>{label}</Label>
      <blockquote ref={focusableIfScrolling}>{isCode ? <CodeLines text={text} /> : text}</blockquote>
    </Block>
  );
}

interface BoxProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly onText: (text: string) => void;
  /** The page's main box has the question for its label, and takes the focus. */
  readonly isMain?: boolean;
  readonly isLocked?: boolean;
}

export function Box({ label, placeholder, value, onText, isMain, isLocked }: BoxProps): JSX.Element {
  const area = (
    <textarea
      class={isMain ? 'main' : undefined}
      aria-label={label}
      aria-describedby={isMain ? 'question' : undefined}
      placeholder={placeholder}
      spellcheck
      readOnly={isLocked}
      value={value}
      data-first={isMain || undefined}
      onKeyDown={keepEditingKey}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
  if (isMain) return area;
  return (
    <label>
      {label}
      {area}
    </label>
  );
}
