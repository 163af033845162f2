import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Score } from '../../core/review/rating';
import type { Typed } from '../../study/conversation/state';
import { focusFirst, type EditTyped } from './editor-api';
import { useKeys } from './keyboard-shortcuts';
import type { CheckBody, FactView, RatingButton } from './messages';
import { Box, ChangedCode, Link, QuestionHeading, Spans } from './shared-components';

interface Props {
  readonly body: CheckBody;
  readonly typed: Typed;
  readonly edit: EditTyped;
  readonly rate: (score: Score) => void;
  readonly tutor?: JSX.Element;
}

export function Check({ body, typed, edit, rate, tutor }: Props): JSX.Element {
  const { evidence, extras, ratings } = body;
  const corrections = useRef<HTMLDetailsElement>(null);
  const [startsOpen] = useState(typed.correction !== '' || typed.check !== '');
  // The diff that the reader saw while answering is folded. One that comes later is not.
  const diff = JSON.stringify(body.change);
  const [seenDiff] = useState(diff);
  useLayoutEffect(() => {
    if (diff !== seenDiff) document.querySelector('.change')?.scrollIntoView({ block: 'nearest' });
  }, [diff]);
  useKeys({
    ...Object.fromEntries(ratings.map(({ score }) => [keyOf(score), () => rate(score)])),
    Submit: focusFirst,
    c() {
      if (corrections.current) corrections.current.open = true;
      corrections.current?.querySelector('textarea')?.focus();
    },
  });

  // The focus starts on no button, so that a key left over from submitting cannot rate.
  return (
    <section class="check" tabIndex={-1} data-first aria-labelledby="question">
      <QuestionHeading heading={body.heading} />
      {body.change && <ChangedCode change={body.change} isOpen={diff !== seenDiff} />}
      {body.own.map(({ label, text, isCode }) => (
        <div>
          <h2>{label}</h2>
          <blockquote class={isCode ? 'code' : undefined}>{text}</blockquote>
        </div>
      ))}
      {(evidence.facts.length > 0 || evidence.experiment) && <Evidence evidence={evidence} />}
      {tutor}
      <details class="extras" ref={corrections} open={startsOpen}>
        <summary aria-keyshortcuts="c">
          {extras.label} <kbd aria-hidden="true">C</kbd>
        </summary>
        <Box box={extras.correction} value={typed.correction} onText={(correction) => edit({ correction })} />
        <Box box={extras.check} value={typed.check} onText={(check) => edit({ check })} />
      </details>
      <div class="ratings" role="group" aria-labelledby="rating-label">
        <h2 id="rating-label">{body.ratingLabel}</h2>
        {ratings.map((rating) => (
          <Rating rating={rating} rate={rate} />
        ))}
      </div>
    </section>
  );
}

function Evidence({ evidence }: Pick<CheckBody, 'evidence'>): JSX.Element {
  const { label, facts, more, experiment } = evidence;
  return (
    <div class="evidence">
      <h2>{label}</h2>
      <Facts facts={facts} />
      {more && (
        <details>
          <summary>{more.label}</summary>
          <Facts facts={more.facts} />
        </details>
      )}
      {experiment && (
        <p class="experiment">
          <span class="codicon codicon-beaker" aria-hidden="true" /> <Spans spans={experiment} />
        </p>
      )}
    </div>
  );
}

function Facts({ facts }: { facts: readonly FactView[] }): JSX.Element {
  return (
    <ul class="facts">
      {facts.map(({ label, text, isCode, link }) => (
        <li>
          <div class="caption">
            <span>
              <Spans spans={label} />
            </span>
            {link && <Link link={link} />}
          </div>
          <div class={isCode ? 'quoted code' : 'quoted'}>{text}</div>
        </li>
      ))}
    </ul>
  );
}

function Rating({ rating, rate }: { rating: RatingButton; rate: Props['rate'] }): JSX.Element {
  const { score, symbol, name, meaning, outcome } = rating;
  return (
    <button class={`rating score-${score}`} aria-keyshortcuts={keyOf(score)} onClick={() => rate(score)}>
      <span class="name">
        <span aria-hidden="true">{symbol}</span> {name}
      </span>
      <span class="meaning">{meaning}</span>
      <span class="outcome">
        <kbd aria-hidden="true">{keyOf(score)}</kbd> {outcome}
      </span>
    </button>
  );
}

/** 1 to 4, from worst to best, as in Anki. */
function keyOf(score: Score): string {
  return String(score + 1);
}
