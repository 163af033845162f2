import { isInLibrary } from '../../core/files/library-paths';
import { isNotAsked, type ShownExperiment } from '../../core/experiments/record';
import { describeExperiment, experimentSummary, RECORD_WORDING } from '../../core/experiments/record-wording';
import { dotted } from '../../core/notes/markdown-escaping';
import { joinSentences } from '../../core/text/display-text';
import { placeLabel } from '../../core/text/line-range';
import type { ExperimentView } from '../../study/conversation/experiments-on-page';
import type { CheckView, View } from '../../study/conversation/view';
import type { ExperimentBody, ExperimentControls, Notice, OutcomeBody } from '../../webview/why/messages';
import { l10n } from '../common/l10n';
import { settings } from '../common/settings';
import { stageName } from '../doubts/pick-doubt';
import { actions, offeredActions } from '../why/action-links';
import { plainNotice } from '../why/notices';

export function experimentBody(view: View & ExperimentView): ExperimentBody {
  const { path, range } = view.place;
  const question = view.suspicion?.text || RECORD_WORDING[settings.language()].changes.own;
  return {
    step: 'experiment',
    heading: { question, link: { label: placeLabel(path, range) }, isRecall: false },
    experiment: experimentControls(view),
  };
}

export function experimentControls(view: View & (CheckView | ExperimentView)): ExperimentControls {
  // An outcome that stood beside a consent or a run would be taken for theirs.
  if (view.offered.includes('cancelTests')) return { actions: [] };
  const shown = view.experiment ?? (view.step === 'check' ? view.earlier.experiment : undefined);
  const [tryIt] = offeredActions(view, 'tryIt');
  const isRewrite = view.step === 'check' && view.toTry === 'rewrite';
  const others = view.step === 'check' ? view.others : [];
  const tried = [shown, ...others].find(
    (each) => each?.recorded.origin === (isRewrite ? 'rewrite' : 'question'),
  );
  const language = settings.language();
  const { changes } = RECORD_WORDING[language];
  const label = isRewrite ? l10n.t('Try it: test what I submitted') : l10n.t('Try it: run the tests');
  const source =
    view.step === 'experiment' || view.question.isGone ? undefined : view.question.passage?.source;
  const hasCode = view.step === 'experiment' || (source && !source.cells && !isInLibrary(source.path));
  const mend = isRewrite
    ? l10n.t('Mend my version')
    : shown?.recorded.origin === 'own' && l10n.t('Edit my change');
  const again = shown?.result?.isOwnCommand
    ? l10n.t('Run again, or change the command')
    : l10n.t('Run it again');
  return {
    outcome: shown && outcomeBody(view, shown),
    others: others.map(({ recorded }) => ({
      change: changes[recorded.origin],
      summary: experimentSummary(recorded, language),
    })),
    suspicion: suspicionNotice(view),
    button: tryIt && !tried ? { ...tryIt, label } : undefined,
    actions: [
      ...offeredActions(view, 'parkSuspicion'),
      ...(shown?.diff.length ? [actions.openTried()] : []),
      ...(tryIt && tried ? [{ ...tryIt, label: tried === shown ? again : label, icon: 'refresh' }] : []),
      ...offeredActions(view, 'tryAgain').map((action) => ({ ...action, label: again })),
      ...(hasCode ? [{ ...actions.ownChange(view), ...(mend && { label: mend }) }] : []),
    ],
  };
}

function outcomeBody(view: View & (CheckView | ExperimentView), experiment: ShownExperiment): OutcomeBody {
  const language = settings.language();
  const { recorded, isOld } = experiment;
  const words = RECORD_WORDING[language];
  const tones = {
    broke: 'failed',
    timeout: 'failed',
    unnoticed: 'unnoticed',
    unreached: 'unsettled',
  } as const;
  const age =
    experiment === view.experiment
      ? view.tests.kind !== 'idle' && words.fromEarlierRun
      : words.fromEarlierAnswer;
  const whose =
    view.step === 'check' &&
    (isNotAsked(recorded.origin) || view.others.length > 0) &&
    words.changes[recorded.origin];
  return {
    ...describeExperiment(experiment, language),
    tone: isOld ? 'unsettled' : tones[recorded.outcome],
    caption: dotted(whose, joinSentences([age, isOld && words.old])) || undefined,
  };
}

function suspicionNotice(view: View & (CheckView | ExperimentView)): Notice | undefined {
  const { id, stage } = view.suspicion ?? {};
  if (!view.experiment || !id || !stage) return undefined;
  const text = l10n.t('Kept in the Queue with your suspected bug. Its stage: {0}.', stageName(stage));
  const verdicts = offeredActions(view, 'confirmSuspicion', 'refuteSuspicion');
  const doubt = { root: view.step === 'check' ? view.question.root : view.root, id };
  return plainNotice(
    'quiet',
    text,
    ...verdicts,
    actions.draftIssue(),
    actions.rewordDoubt(doubt),
    actions.dropDoubt(doubt),
  );
}
