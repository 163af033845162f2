import type { ChangeOrigin, ShownExperiment } from '../../core/experiments/record';
import {
  describeExperiment,
  describeOutcome,
  RECORD_WORDING,
  type DescribedOutcome,
} from '../../core/experiments/record-wording';
import type { ExperimentResult, Failure, Outcome } from '../../core/experiments/result';
import { EXPERIMENT_WORDING } from '../../core/experiments/wording';
import { joinSentences } from '../../core/text/display-text';
import type { Language } from '../../core/text/human-language';
import { formatRange, type LineRange } from '../../core/text/line-range';
import { TRACE_WORDING } from '../../core/traces/wording';
import type { Consent } from '../../study/conversation/test-requests';
import type { TestSuite } from '../../study/ports/test-suites';
import { colored, type Line } from '../terminal/colored-output';
import { codeChanges } from './code-and-evidence-listings';
import { indented } from './format-text';
import { l10n } from '../l10n';

const TONES = {
  broke: 'red',
  timeout: 'red',
  unnoticed: 'green',
  unreached: 'yellow',
  invalid: 'yellow',
} as const;

/** What the reader agrees to. */
export function consentListing(
  { path, change, diff, commands }: Pick<Consent, 'path' | 'diff' | 'commands'> & { change?: LineRange },
  language: Language,
): Line[] {
  return [
    [colored('dim', change ? `${path}:${formatRange(change)}` : path)],
    ...codeChanges(diff),
    '',
    ...commandListing({ commands }, (change ? EXPERIMENT_WORDING : TRACE_WORDING)[language].warning),
  ];
}

export function commandListing({ commands }: Pick<TestSuite, 'commands'>, warning: string): Line[] {
  return [
    ...commands.map(({ line, folder }): Line => [colored('dim', `${folder === '.' ? '' : folder}$ `), line]),
    [colored('yellow', warning)],
  ];
}

export function resultListing(result: ExperimentResult, language: Language, origin?: ChangeOrigin): Line[] {
  return outcomeListing(result.outcome, describeOutcome(result, origin, language));
}

/** An experiment that the reader did not just agree to is given with its change. */
export function experimentListing(
  experiment: ShownExperiment,
  language: Language,
  { isFresh = false } = {},
): Line[] {
  const { recorded, diff, isOld } = experiment;
  return [
    ...(isOld ? [[colored('yellow', RECORD_WORDING[language].old)]] : []),
    ...(isFresh ? [] : codeChanges(diff)),
    ...outcomeListing(recorded.outcome, describeExperiment(experiment, language)),
  ];
}

const MOST_NAMED = 10;

/** The most telling failure is given whole, and the others by name. */
function outcomeListing(outcome: Outcome, { title, sentences, failures }: DescribedOutcome): Line[] {
  const [first, ...others] = failures;
  const details = [first?.code, first?.message].flatMap((text) => (text ? [indented(text, 4), ''] : []));
  return [
    [colored(TONES[outcome], title)],
    ...(sentences.length > 0 ? [joinSentences(sentences), ''] : []),
    ...(first ? [...nameOf(first), ...details] : []),
    ...others.slice(0, MOST_NAMED).flatMap(nameOf),
    ...(others.length > MOST_NAMED
      ? [[colored('dim', l10n.t('  … and {0} more', others.length - MOST_NAMED))]]
      : []),
  ];
}

function nameOf({ test, path, line }: Failure): Line[] {
  return test ? [['  ', colored('bold', test), colored('dim', path && line ? `  ${path}:${line}` : '')]] : [];
}
