import * as vscode from 'vscode';
import { describeOutcome, RECORD_WORDING } from '../../core/experiments/record-wording';
import { describeProgress, EXPERIMENT_WORDING } from '../../core/experiments/wording';
import { TRACE_WORDING } from '../../core/traces/wording';
import type { View } from '../../study/conversation/view';
import type { TestsBody } from '../../webview/why/messages';
import { sentenceFor } from '../common/error-reporting';
import { l10n } from '../common/l10n';
import { settings } from '../common/settings';
import { actions, offeredActions, pageAction } from '../why/action-links';
import { notice, plainNotice } from '../why/notices';

/** The request to run the project's tests, in the panel's words. */
export function testsBody(view: View): TestsBody | undefined {
  const status = view.tests;
  const language = settings.language();
  const command = vscode.workspace.isTrusted ? offeredActions(view, 'setTestCommand') : [];
  const cancel = offeredActions(view, 'cancelTests');
  switch (status.kind) {
    case 'idle':
      return undefined;
    case 'preparing':
      return { kind: 'progress', text: l10n.t('Looking for the tests…'), actions: cancel };
    case 'consent': {
      const { id, change, diff, commands, isRenewed } = status.consent;
      return {
        kind: 'consent',
        title: change ? RECORD_WORDING[language].changes[change.origin] : l10n.t('Run the project’s tests?'),
        renewal: isRenewed
          ? l10n.t('The file or the command has changed. Look again before you say yes.')
          : undefined,
        diff,
        commands: commands.map(({ line, folder }) => `${folder === '.' ? '' : folder}$ ${line}`),
        order: status.ownCommand
          ? undefined
          : l10n.t('The tests near this code go first, and all the others only if those settle nothing.'),
        warning: (change ? EXPERIMENT_WORDING : TRACE_WORDING)[language].warning,
        yes: actions.runTests(id),
        no: pageAction(view, 'cancelTests', { label: l10n.t('Not now'), icon: undefined, hotkey: 'n' }),
        actions: [...(diff.length > 0 ? [actions.openTried()] : []), ...command],
      };
    }
    case 'running': {
      const { progress } = status;
      return {
        kind: 'progress',
        text: describeProgress(progress, language),
        test: progress.test,
        actions: cancel,
      };
    }
    case 'cancelled':
      return { kind: 'notice', notice: notice('quiet', l10n.t('The tests were stopped.')), actions: [] };
    case 'invalid': {
      const outcome = {
        ...describeOutcome(status.result, status.origin, language),
        tone: 'unsettled',
      } as const;
      return { kind: 'invalid', outcome, actions: status.result.cause === 'doesNotBuild' ? [] : command };
    }
    case 'noCall': {
      const { cause = 'unreached', failure } = status.result;
      const { noCall: title, causes } = TRACE_WORDING[language];
      const outcome = { title, sentences: [causes[cause]], failures: failure ? [failure] : [] };
      return { kind: 'invalid', outcome: { ...outcome, tone: 'unsettled' }, actions: command };
    }
    case 'failed':
      return { kind: 'notice', notice: plainNotice('offer', sentenceFor(status.error)), actions: command };
  }
}
