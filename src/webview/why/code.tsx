import { createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { DiffLine } from '../../core/text/display-diff';
import { withoutControls } from '../../core/text/display-text';
import { l10n } from '../editor-api';
import { highlightLines, type Token } from './highlight';
import './code.css';

/** The file that the page is about, whose language its code is in. */
export const PagePath = createContext<string | undefined>(undefined);

/** A name this long may not fit a line of the panel. */
const LONG_NAME = /(\w{16,})/;
const AFTER_PUNCTUATION = /(?<=\S[([{]|,|\/(?!\d)|::|->)(?![)\]}])|(?<=[^/]\.|=)(?![\d.=>])/;
const BETWEEN_WORDS = /(?<=[^_]_)(?=[^_])|(?<=[a-z\d])(?=[A-Z])/;
/** Code in a sentence is not wrapped at all up to this length. */
const WHOLE_CHARACTERS = 20;
const SIGNS = { added: '+', removed: '−', kept: ' ' };

/** Text that wraps at spaces and punctuation. Only a name that is longer than the line wraps, between its words. */
export function Wrapping({ text }: { text: string }): JSX.Element {
  const breaking = (part: string, at: RegExp): JSX.Element[] =>
    `${part} `.split(at).map((piece, index, all) =>
      index < all.length - 1 ? (
        <>
          {piece}
          <wbr />
        </>
      ) : (
        <>{piece.slice(0, -1)}</>
      ),
    );
  return (
    <>
      {text
        .split(LONG_NAME)
        .map((part, index) =>
          index % 2 ? (
            <span class="long-name">{breaking(part, BETWEEN_WORDS)}</span>
          ) : (
            breaking(part, AFTER_PUNCTUATION)
          ),
        )}
    </>
  );
}

export function InlineCode({ text }: { text: string }): JSX.Element {
  return (
    <code class={text.length <= WHOLE_CHARACTERS ? 'whole' : undefined}>
      {useLines(text).flatMap((tokens, index) => [index > 0 && ' ', ...tokens.map(tokenSpan)])}
    </code>
  );
}

/** `path` is for code from another file than the page's. */
export function CodeLines({ text, path }: { text: string; path?: string }): JSX.Element {
  return (
    <div class="code lines">
      {useLines(text, path).map((tokens) => (
        <Line tokens={tokens} />
      ))}
    </div>
  );
}

export function Diff({ lines }: { lines: readonly DiffLine[] }): JSX.Element {
  const coloured = useLines(lines.map(({ text }) => text).join('\n'));
  return (
    <div class="code lines diff" role="group" aria-label={l10n.t('The change')} tabIndex={0}>
      {lines.map(({ change }, index) => (
        <div class={change}>
          <span class="sign">{SIGNS[change]} </span>
          <Line tokens={coloured[index] ?? []} />
        </div>
      ))}
    </div>
  );
}

function useLines(text: string, path?: string): Token[][] {
  const pagePath = useContext(PagePath);
  return useMemo(
    () => highlightLines(withoutControls(text).replaceAll('\t', '    '), [path, pagePath]),
    [text, path, pagePath],
  );
}

/** Indentation is drawn at half its width, and the rest of a wrapped line hangs below its start. */
function Line({ tokens }: { tokens: readonly Token[] }): JSX.Element {
  const [first = { text: ' ' }, ...rest] = tokens;
  const text = first.text.trimStart();
  const indent = first.text.length - text.length;
  return (
    <div class="line" style={{ '--indent': indent }}>
      <span class="indent">{first.text.slice(0, indent)}</span>
      {[{ ...first, text }, ...rest].map(tokenSpan)}
    </div>
  );
}

function tokenSpan({ text, kind }: Token): JSX.Element {
  return (
    <span class={kind}>
      <Wrapping text={text} />
    </span>
  );
}
