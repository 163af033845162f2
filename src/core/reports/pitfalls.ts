import type { Doubt } from '../doubts/doubt';
import type { RecordedExperiment } from '../experiments/record';
import { outcomeTitle, RECORD_WORDING } from '../experiments/record-wording';
import { blocks, codeSpan, dotted, sentence, quote } from '../notes/markdown-escaping';
import { runBehind, signed, type Card } from '../review/card';
import type { Day } from '../time/day';
import type { RecordedCall } from '../traces/record';
import { callSummary } from '../traces/record-markdown';
import type { Activity } from './period-totals';
import { functionIn, section } from './markdown-layout';
import type { ReportContext } from './report-context';
import type { CardAttempt } from './rating-counts';

interface Pitfall {
  readonly title: string;
  readonly day: Day;
  readonly event?: string;
  readonly path?: string;
  readonly symbol?: string;
  /** These three are the reader's words. */
  readonly thought?: string;
  readonly truth?: string;
  readonly check?: string;
  readonly experiment?: RecordedExperiment;
  readonly call?: RecordedCall;
  /** The code changed between the run and the truth. */
  readonly isRunOld?: boolean;
  /** The text that is shown if there is no `truth`. */
  readonly verdict: string;
}

/** Where the reader was wrong, latest first: corrected answers, wrong ones, and refuted suspicions. */
export function pitfallsList(
  page: ReportContext,
  { attempts, doubts }: Activity,
  pathOf: (card: Card) => string | undefined,
): string {
  const words = page.words.pitfalls;
  const pitfalls = [
    ...attempts
      .filter(isMistake)
      .map((each) => ({ ...mistake(each), path: pathOf(each.card), verdict: words.noTruth })),
    ...doubts.filter(({ stage }) => stage === 'refuted').map((doubt) => refutation(page, doubt)),
  ].sort((a, b) => a.day.localeCompare(b.day));
  return blocks(
    `# ${words.title}`,
    `_${words.rule}_`,
    ...pitfalls.reverse().map((pitfall) => entry(page, pitfall)),
  );
}

/** "I don't know" with no correction is a gap, and not a mistaken belief. What is written beside a ✅ is an addition. */
function isMistake({ card, attempt: { answer, correction, score } }: CardAttempt): boolean {
  return card.status !== 'removed' && score < 2 && Boolean(correction ?? (score === 0 && answer.trim()));
}

/** Without a correction of its own, the next correction or solid answer says what is true. */
function mistake({ card, attempt }: CardAttempt): Omit<Pitfall, 'verdict'> {
  const settling = card.attempts
    .slice(card.attempts.indexOf(attempt))
    .find(({ correction, score, answer }) => correction ?? (score >= 2 && answer.trim()));
  const fresh = runBehind(card, settling ?? attempt);
  const run = fresh ?? runBehind(card, attempt);
  return {
    title: signed(card.question, card.model),
    day: attempt.day,
    event: attempt.id,
    symbol: card.symbol,
    thought: attempt.answer,
    truth: settling?.correction ?? settling?.answer,
    check: (settling ?? attempt).check,
    experiment: run?.experiment,
    call: run?.call,
    isRunOld: run !== fresh,
  };
}

function refutation(
  { words }: ReportContext,
  { text, opened, closed, anchor, symbol, findings, tried }: Doubt,
): Pitfall {
  return {
    title: text || words.noText,
    day: closed ?? opened,
    path: anchor.path,
    symbol,
    thought: [findings.prediction, text].find(Boolean),
    check: findings.experiment,
    experiment: tried?.recorded,
    verdict: words.pitfalls.refuted,
  };
}

function entry(page: ReportContext, pitfall: Pitfall): string {
  const words = page.words.pitfalls;
  const { path, symbol, check, experiment, call } = pitfall;
  const run = experiment
    ? dotted(
        RECORD_WORDING[page.language].experiment,
        outcomeTitle(experiment, page.language),
        experiment.test && codeSpan(experiment.test),
      )
    : call && callSummary(call, page.language);
  const part = (label: string, text: string | undefined, absent: string): string =>
    blocks(`**${label}**`, text?.trim() ? quote(text) : `_${absent}_`);
  return section(
    sentence(pitfall.title),
    dotted(path && functionIn(path, symbol, page.code), page.entry(pitfall.day, pitfall.event)),
    part(words.thought, pitfall.thought, words.noThought),
    part(words.truth, pitfall.truth, pitfall.verdict),
    run && !check?.trim() ? `**${words.check}**` : part(words.check, check, words.noCheck),
    run && dotted(run, pitfall.isRunOld && `_${RECORD_WORDING[page.language].old}_`),
  );
}
