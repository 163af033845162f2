import { joinSentences } from '../../core/text/display-text';
import { clippedLine, dedent } from '../../core/text/lines';
import { linesRunIn, type CallInput, type ShownCall } from '../../core/traces/record';
import { describeAbsence, describeOutput, describePath, TRACE_WORDING } from '../../core/traces/wording';
import type { View } from '../../study/conversation/view';
import type { Action, CallBody, ExperimentBody } from '../../webview/why/messages';
import { l10n } from '../common/l10n';
import { settings } from '../common/settings';
import { offeredActions } from '../why/action-links';

/** While a trace waits for its yes or runs, it has the panel to itself, so that no text box takes its keys. */
export function tracingBody(view: View): ExperimentBody | undefined {
  if (!view.offered.includes('cancelTests') || view.step === 'check' || view.step === 'experiment')
    return undefined;
  const question = l10n.t(
    'Peruse records real calls of this function from the tests, and asks you what they do.',
  );
  return { step: 'experiment', heading: { question, isRecall: false }, experiment: { actions: [] } };
}

/** It is a button where it is the better thing to do: beside the plain question, and for a call that must be made again. */
export function traceOffer(view: View): { button?: Action; links: Action[] } {
  const links = offeredActions(view, 'traceIt');
  const [link] = links;
  if (!link || view.step !== 'answer') return { links };
  if (view.input) return { button: { ...link, label: l10n.t('Trace it again') }, links: [] };
  return view.question.prompt.kind === 'explain' ? { button: link, links: [] } : { links };
}

export function callBody(input: CallInput, call: ShownCall | undefined): CallBody {
  const language = settings.language();
  const words = TRACE_WORDING[language];
  const captions = [input.isOld && words.old, !input.given && describeAbsence(input, language)];
  return {
    given: input.given?.length === 0 ? [{ text: words.noArguments }] : (input.given ?? []),
    caption: joinSentences(captions) || undefined,
    isTestInHint: !!input.test,
    result: call && resultOf(call),
  };
}

/** The test tells what the arguments leave out, such as a mock or what is typed at a prompt. */
export function callHint({ given, test }: CallInput, hint: string | undefined): string | undefined {
  const madeBy = given && test && TRACE_WORDING[settings.language()].madeBy(`\`${test}\``);
  return joinSentences([hint, madeBy]) || undefined;
}

function resultOf(call: ShownCall): CallBody['result'] {
  const language = settings.language();
  const { test, path, values, isOld } = call;
  const lines = linesRunIn(call);
  const texts = dedent(lines.map((line) => path?.source.lines[line - 1] ?? ''));
  return {
    tone: isOld ? 'unsettled' : 'known',
    parts: describeOutput(call, language),
    locals: Object.entries(values?.locals ?? {}).map(([name, text]) => `${name} = ${text}`),
    path: describePath(lines, language),
    listing: texts.map((text, at) => `${lines[at] ?? ''}  ${clippedLine(text)}`).join('\n'),
    test: values && test,
  };
}
