import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Fact } from '../../core/questions/question';
import { SCORE_SYMBOLS, type Score } from '../../core/review/rating';
import { withoutMarkup } from '../../core/text/display-text';
import { formatRange } from '../../core/text/line-range';
import { editor, l10n } from '../editor-api';
import { CodeLines } from './code';
import { Experiment } from './experiment';
import { focusFirst, useKeys } from './keyboard-shortcuts';
import type { CheckBody, TestsBody } from './messages';
import {
  ActionLinks,
  Box,
  Findings,
  Icon,
  LinesLink,
  Link,
  OwnWords,
  Prose,
  QuestionHeading,
} from './shared-components';
import { CallInput, CallResult } from './traced-call';
import { Tutor } from './tutor-feedback';
import type { PageProps } from './typed-text';

const MEANINGS = [
  l10n.t('wrong, or no idea'),
  l10n.t('what, but not why'),
  l10n.t('I can explain it'),
  l10n.t('without thinking'),
];

/** The children are notices. They stand above the ratings, which must not move under the pointer as one comes or goes. */
export function CheckPage(
  props: PageProps<CheckBody> & { tests?: TestsBody; children: ComponentChildren },
): JSX.Element {
  const { body, on, typed, edit } = props;
  const { answer, relayedBy, earlier, evidence, ratings, isCode } = body;
  const corrections = useRef<HTMLDetailsElement>(null);
  const [startsOpen] = useState(typed.correction !== '' || typed.check !== '');
  const rate = (score: Score): void => editor.postMessage({ type: 'rate', on, score });
  const correct = (): void => {
    if (corrections.current) corrections.current.open = true;
    corrections.current?.querySelector('textarea')?.focus();
  };
  useKeys({
    ...Object.fromEntries(ratings.map(({ score }) => [keyOf(score), () => rate(score)])),
    Submit: focusFirst,
    c: correct,
  });
  // With no new answer, it is the earlier one that is being rated, so that stays in view.
  const isSilent = answer.trim() === '' && !body.begun;
  const ratingLabel =
    body.isChanged && isSilent ? l10n.t('Does your answer still hold?') : l10n.t('How well did you know it?');
  const { kind, text, corrects, isWrong } = earlier.reference ?? {};
  const correction = kind === 'correction' && (
    <OwnWords label={l10n.t('Your earlier correction')} text={text} />
  );
  const earlierAnswer = {
    label: isWrong ? l10n.t('Your earlier answer, which you rated ❌') : l10n.t('Your earlier answer'),
    text: kind === 'answer' ? text : corrects,
    isCode,
  };

  return (
    <section class="check">
      <div class="asked">
        <QuestionHeading heading={body.heading} />
        <OwnWords
          label={relayedBy ? l10n.t('Your answer, as passed on by {0}', relayedBy) : l10n.t('Your answer')}
          text={answer}
          isCode={isCode}
        />
        <OwnWords label={l10n.t('You did not know, but had begun')} text={body.begun} isCode={isCode} />
        {isSilent && <OwnWords {...earlierAnswer} />}
      </div>
      <Findings>
        {correction}
        {!isSilent && <OwnWords {...earlierAnswer} isFolded={!!(body.call ?? body.experiment.outcome)} />}
        {earlier.citedLines && (
          <p class="caption">
            {l10n.t('When you wrote that, this code was at lines {0}.', formatRange(earlier.citedLines))}
          </p>
        )}
        <CallResult call={body.call} />
        <Experiment controls={body.experiment} tests={props.tests} />
        {body.compare && <ActionLinks actions={[body.compare]} />}
        <CallInput call={body.call} />
        <OwnWords label={l10n.t('How you checked before')} text={earlier.check} />
        {(evidence.facts.length > 0 || evidence.experiment) && <Evidence body={body} />}
        <Tutor {...props} />
      </Findings>
      {props.children}
      <details class="extras" ref={corrections} open={startsOpen}>
        <summary
          aria-keyshortcuts="c"
          onClick={(event) => {
            if (corrections.current?.open) return;
            event.preventDefault();
            correct();
          }}
        >
          {l10n.t('Add a correction')} <kbd aria-hidden="true">C</kbd>
        </summary>
        <Box
          label={l10n.t('Correction')}
          placeholder={l10n.t('What turned out to be true')}
          value={typed.correction}
          onText={(correction) => edit({ correction })}
        />
        <Box
          label={l10n.t('How I checked')}
          placeholder={l10n.t('Read the caller, ran a test…')}
          value={typed.check}
          onText={(check) => edit({ check })}
        />
      </details>
      <div class="ratings" role="group" aria-labelledby="rating-label">
        <h2 id="rating-label">
          {props.tests?.kind === 'progress' ? l10n.t('Rating now stops the tests') : ratingLabel}
        </h2>
        {ratings.map(({ score, name, outcome }) => (
          <button
            class={`rating score-${score}`}
            aria-keyshortcuts={keyOf(score)}
            title={MEANINGS[score]}
            onClick={() => rate(score)}
          >
            <kbd aria-hidden="true">{keyOf(score)}</kbd>
            <span class="name">
              <span aria-hidden="true">{SCORE_SYMBOLS[score]}</span> {name}
            </span>
            <span class="meaning">{MEANINGS[score]}</span>
            <span class="outcome">{outcome}</span>
          </button>
        ))}
        {body.arePassesAlike && <p class="caption">{l10n.t('A better rating delays later reviews more.')}</p>}
      </div>
    </section>
  );
}

function Evidence({ body: { answer, evidence, foldedFrom } }: { body: CheckBody }): JSX.Element {
  const folded = evidence.facts.slice(foldedFrom);
  return (
    <div class="evidence">
      <h2>{answer === '' ? l10n.t('What the code says') : l10n.t('Check it against the code')}</h2>
      <ul class="facts">{evidence.facts.slice(0, foldedFrom).map(factItem)}</ul>
      {folded.length > 0 && (
        <details>
          <summary>{l10n.t('{0} more', folded.length)}</summary>
          <ul class="facts">{folded.map(factItem)}</ul>
        </details>
      )}
      {evidence.experiment && (
        <p class="experiment">
          <Icon name="beaker" /> <Prose text={evidence.experiment} />
        </p>
      )}
    </div>
  );
}

function factItem({ label, text, form, line, path, moreLines }: Fact): JSX.Element {
  const rest = line && moreLines && line + text.split('\n').length;
  return (
    <li>
      <div class="caption">
        <span>
          <Prose text={label} />
        </span>
        {line !== undefined && <LinesLink path={path} range={{ start: line, end: line }} />}
      </div>
      <div class="quoted">
        {form === 'code' ? (
          <CodeLines text={text} path={path} />
        ) : (
          <Prose text={unwrapped(withoutMarkup(text))} />
        )}
      </div>
      {rest && (
        <div class="caption">
          <Link link={{ label: l10n.t('… the rest, from line {0}', rest), path, line: rest }} />
        </div>
      )}
    </li>
  );
}

/** Prose is wrapped anew to the panel's width. Paragraphs and the items of a list stay apart. */
function unwrapped(prose: string): string {
  return prose.replace(/(?<=\S)[ \t]*\n[ \t]*(?![-*] |\d+\. |\s)/g, ' ').replace(/\n\s*\n/g, '\n');
}

/** 1 to 4, from worst to best, as in Anki. */
function keyOf(score: Score): string {
  return String(score + 1);
}
