import type { Doubt } from '../../core/doubts/doubt';
import {
  isRewritten,
  type AnchoredChange,
  type ChangeOrigin,
  type FinishedExperiment,
  type ShownExperiment,
} from '../../core/experiments/record';
import type { Anchor } from '../../core/journal/fields';
import { isRewrite } from '../cards/prompt';
import type { ConversationStudy } from './host';
import type { OpenQuestion } from './open-question';
import type { Draft, ExperimentPage, Tried } from './state';

/** What can be tried on an answered question, and what has been. */
export interface QuestionExperiments {
  /** Whose change `tryIt` would run. */
  readonly toTry?: Extract<ChangeOrigin, 'question' | 'rewrite'>;
  /** The last that found something, since this answer was given. */
  readonly experiment?: ShownExperiment;
  /** Those before it, oldest first, which the rating records too. Before any run, those that went with `earlier`. */
  readonly others: readonly ShownExperiment[];
  /** The suspicion that was parked on it. */
  readonly suspicion?: Doubt;
  /** The decisive one that was recorded with the card, unless it was a rewrite: that verdict is on another answer. */
  readonly earlier?: ShownExperiment;
}

/** The page of a change that the reader tries apart from any question. */
export interface ExperimentView
  extends AnchoredChange, Pick<QuestionExperiments, 'experiment' | 'suspicion'> {
  readonly step: 'experiment';
  readonly root: string;
  /** Where its lines are today, or where they were if they are gone. */
  readonly place: Pick<Anchor, 'path' | 'range'>;
}

/** Only for a draft whose answer is frozen. */
export async function experimentsOn(
  study: ConversationStudy,
  { prompt, passage, isGone }: OpenQuestion,
  draft: Draft,
): Promise<QuestionExperiments> {
  const card = study.cards.find(prompt.card);
  const latest = card && (await study.experimentRecords.latestOn(card));
  const earlier = isRewritten(latest?.recorded.origin) ? undefined : latest;
  const beside = earlier && card?.attempts.find(({ experiment }) => experiment === earlier.recorded);
  const others: readonly FinishedExperiment[] | undefined = draft.experiment
    ? draft.others
    : beside?.otherExperiments?.map((recorded) => ({ recorded }));
  const found = {
    ...(await shown(study, draft)),
    others: await Promise.all(
      (others ?? []).map(({ recorded, result }) => study.experimentRecords.show(recorded, result)),
    ),
    earlier,
  };
  if (!passage || passage.source.cells || isGone || prompt.key === undefined) return found;
  if (isRewrite(prompt)) return { ...found, toTry: draft.frozen?.answer.trim() ? 'rewrite' : undefined };
  return { ...found, toTry: (await study.asking.changeOf(passage, prompt.key)) && 'question' };
}

export async function experimentView(
  study: ConversationStudy,
  page: ExperimentPage,
): Promise<ExperimentView> {
  const found = await study.locator.placeOf(page.change.anchor);
  const place = found.state === 'missing' ? found.anchor : found;
  return { step: 'experiment', root: page.root, place, ...page.change, ...(await shown(study, page)) };
}

async function shown(
  { experimentRecords, doubts }: ConversationStudy,
  { experiment, suspicion }: Tried,
): Promise<Pick<QuestionExperiments, 'experiment' | 'suspicion'>> {
  const doubt = suspicion === undefined ? undefined : doubts.find(suspicion);
  return {
    experiment: experiment && (await experimentRecords.show(experiment.recorded, experiment.result)),
    suspicion: doubt?.isGone ? undefined : doubt,
  };
}
