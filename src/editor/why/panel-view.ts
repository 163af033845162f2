import type { Ending, View } from '../../study/conversation/view';
import type { MessageBody, Notice, StopBody, WhyView } from '../../webview/why/messages';
import { l10n } from '../common/l10n';
import { cardsPhrase, scoreLabel } from '../common/labels';
import { experimentBody } from '../experiments/experiment-view';
import { testsBody } from '../experiments/tests-view';
import type { HasStop } from '../route/stop-rows';
import { traceOffer, tracingBody } from '../traces/trace-view';
import { tutorNotices } from '../tutor/tutor-view';
import type { Studies } from '../workspace/studies';
import { actions, offeredActions, pageAction } from './action-links';
import { noticesOf, outcomeOf } from './notices';
import { headingOf, questionBody } from './question-view';

/** What other features tell the panel. */
export interface Surroundings {
  readonly due: number;
  /** The doubt that the reader has just parked, and the page that was on show. Unlike an offer, it stands beside a question too. */
  readonly parked?: { readonly on: string; readonly notice: Notice };
  /** Present while there is a route. */
  readonly route?: {
    readonly stop?: StopBody;
    readonly at?: HasStop['stop'] & { readonly path: string };
    readonly hasNext: boolean;
  };
}

/** The conversation's view in the panel's words. `offers` are other features' suggestions, shown while no question is. */
export function panelView(
  current: View,
  studies: Studies,
  offers: readonly Notice[],
  around: Surroundings,
): WhyView {
  // A rating that can no longer be undone is from an earlier day, and no news.
  const isOutcome = current.step === 'rated' || (current.step === 'ended' && current.lastRating);
  const view: View = isOutcome && !current.undo ? { ...current, step: 'idle' } : current;
  const tracing = tracingBody(view);
  const page = tracing ? { body: tracing, actions: [] } : pageOf(view, studies, around);
  return {
    id: view.id,
    typed: 'typed' in view ? view.typed : undefined,
    path: pathOf(view),
    body: page.body,
    tests: testsBody(view),
    notices: [
      ...noticesOf(view, studies),
      ...(around.parked?.on === view.id ? [around.parked.notice] : []),
      ...('question' in view ? [] : offers),
      ...tutorNotices(view),
    ],
    actions: tracing
      ? []
      : [...offeredActions(view, 'tutorQuestion'), ...traceOffer(view).links, ...page.actions],
  };
}

function pageOf(
  view: View,
  studies: Studies,
  { due, route }: Surroundings,
): Pick<WhyView, 'body' | 'actions'> {
  const review = due > 0 ? [actions.review(due)] : [];
  const done = pageAction(view, 'close', { label: l10n.t('Back to reading'), icon: 'book' });
  const leave = offeredActions(view, 'skip', view.run === 'sitting' ? 'finish' : 'close');
  const nextStop = route?.hasNext ? [actions.nextStop()] : [];
  switch (view.step) {
    case 'idle': {
      if (!studies.hasTargets) {
        const lines = [
          l10n.t(
            'Peruse leads you to the code that matters, and asks you why it is as it is. You explain, and the code and its tests show whether you were right.',
          ),
        ];
        return {
          body: { step: 'idle', lines, buttons: [actions.newRoute(), ...review] },
          actions: [{ ...actions.ask(), icon: 'question' }],
        };
      }
      const lines = [
        l10n.t('Read a function, or select a few lines. Then be asked, and find out whether you understood.'),
      ];
      const onward = route?.hasNext ? nextStop : [route ? actions.newRoute() : actions.nextUnread()];
      return {
        body: {
          step: 'idle',
          stop: route?.stop,
          lines,
          buttons: [actions.ask(), ...onward, ...review],
          hasLegend: true,
        },
        actions: [actions.whatNext(), actions.pace(), actions.dashboard()],
      };
    }
    case 'compose': {
      const suggest = pageAction(view, 'another', { label: l10n.t('Suggest a question') });
      return { body: questionBody(view), actions: [suggest, pageAction(view, 'close')] };
    }
    case 'answer': {
      // A notice offers the parts of a question that is too long.
      const parts = view.isTooLong ? [] : offeredActions(view, 'byParts');
      const others = offeredActions(view, 'another', 'writeOwn', 'park', 'dismiss');
      return { body: questionBody(view), actions: [...others, ...parts, ...leave] };
    }
    case 'check': {
      const discard = view.relayedBy ? [actions.discard(view.id)] : [];
      return {
        body: questionBody(view),
        actions: [...offeredActions(view, 'another'), ...discard, ...leave],
      };
    }
    case 'experiment':
      return { body: experimentBody(view), actions: [done] };
    case 'rated': {
      const { effect, prompt } = view.rating;
      const [first = done] = offeredActions(view, 'next');
      return {
        body: {
          step: 'rated',
          title: effect.type === 'rate' ? scoreLabel(effect.score) : '',
          heading: headingOf({ prompt: { ...prompt, anchor: view.today?.anchor ?? prompt.anchor } }),
          lines: outcomeOf(studies, view.rating, view.today?.due),
          buttons: [first, ...nextStop],
        },
        actions: [
          actions.openNote(),
          actions.followUp(),
          ...actions.undo(view),
          ...(first === done ? [] : [done]),
        ],
      };
    }
    case 'ended': {
      const onward =
        view.run === 'sitting'
          ? review
          : [...offeredActions(view, 'next'), ...nextStop, ...offeredActions(view, 'writeOwn')];
      return {
        body: { step: 'ended', ...endingText(view.ending, due), buttons: [...onward, done] },
        actions: view.lastRating ? [actions.todaysNotes(), ...actions.undo(view)] : [],
      };
    }
  }
}

function pathOf(view: View): string | undefined {
  if (view.step === 'experiment') return view.anchor.path;
  if (view.step === 'rated') return view.rating.prompt.anchor?.path;
  return 'question' in view ? view.question.passage?.source.readAs : undefined;
}

function endingText(ending: Ending, due: number): Pick<MessageBody, 'title' | 'lines'> {
  if (ending.of === 'parts')
    return { title: l10n.t('You have been through all {0} parts', ending.total), lines: [] };
  if (ending.of !== 'cards')
    return { title: l10n.t('You have answered every question on these lines'), lines: [] };
  const { scores, skipped } = ending;
  const given = [...new Set(scores)].sort((a, b) => b - a);
  return {
    title: l10n.t('You reviewed {0}', cardsPhrase(scores.length)),
    lines: [
      ...given.map((score) => `${scoreLabel(score)} × ${scores.filter((each) => each === score).length}`),
      ...(skipped > 0 ? [l10n.t('Skipped: {0}.', cardsPhrase(skipped))] : []),
      due > 0 ? l10n.t('Still due: {0}.', cardsPhrase(due)) : l10n.t('Nothing else is due today.'),
    ],
  };
}
