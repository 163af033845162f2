import * as vscode from 'vscode';
import { findRoot, pathWithin } from '../system/disk/root';
import { backupPorts, diskPorts } from '../system/ports';
import { bundledModels } from '../system/models/models';
import { createThreadedSyntax } from '../system/syntax/threaded';
import { registerAsking } from './asking/asking';
import { AttentionTracker } from './attention/tracker';
import { registerPace } from './attention/pace';
import { registerBackup } from './backup/backup';
import { registerCards } from './cards/commands';
import { registerExchange } from './cards/exchange';
import { registerChanges } from './changes/changes';
import { registerDashboard } from './dashboard/dashboard';
import { registerDoubts } from './doubts/doubts';
import { registerSuspicions } from './doubts/suspicions';
import { registerJournalHealth } from './journal-health/journal-health';
import { registerMarkers } from './markers/markers';
import { registerMarking } from './marking/marking';
import { registerNoteLinks } from './notes/links';
import { registerNotes } from './notes/notes';
import { registerPlan } from './plan/plan';
import { registerProgress } from './progress/status-item';
import { registerQueue } from './queue/queue-view';
import { registerReadingView } from './reading-view/reading-view';
import { registerReports } from './reports/reports';
import { registerReminder } from './reviews/reminder';
import { registerSittings } from './reviews/sittings';
import { registerSharing } from './sharing/sharing';
import { openLog } from './shell/errors';
import { deferPollsWhileBusy } from './shell/polling';
import type { Views } from './standby/views';
import { registerStateMap } from './state-map/state-map';
import { registerTracking } from './tracking/tracking';
import { registerTutor } from './tutor/tutor';
import { Conversation } from './why/conversation';
import { registerHighlight } from './why/highlight';
import { WhyPanel } from './why/panel';
import { OpenFiles } from './workspace/open-files';
import { Studies } from './workspace/studies';
import { Typing } from './workspace/typing';

export interface Features {
  showWhy(view: vscode.WebviewView): void;
  /** Writes the reading that has been confirmed. */
  save(): Promise<void>;
}

/** Wires and registers every feature. `backups` is the folder that holds them. */
export function start(context: vscode.ExtensionContext, views: Views, backups: string): Features {
  const log = openLog();
  const syntax = createThreadedSyntax(
    context.asAbsolutePath('dist/syntax-worker.js'),
    context.asAbsolutePath('dist/syntax'),
  );
  const typing = new Typing();
  const studies = new Studies({
    findRoot,
    pathWithin,
    portsFor(root) {
      const ports = diskPorts(root, syntax, () => vscode.workspace.isTrusted);
      return { ...ports, aligner: syntax, runtime: typing.giveWay(ports.runtime) };
    },
  });
  const files = new OpenFiles(studies);
  const conversation = new Conversation(studies, context.workspaceState);
  const panel = new WhyPanel(context.extensionUri, conversation);
  const attention = new AttentionTracker(studies, files, panel, context.workspaceState);
  const backup = registerBackup(studies, (root) =>
    backupPorts(root, backups, () => vscode.workspace.isTrusted),
  );

  context.subscriptions.push(
    ...[log, syntax, typing, studies, files, conversation, panel, attention],
    deferPollsWhileBusy(),
    registerTracking(studies),
    registerPace(attention),
    registerMarking(studies, attention),
    registerMarkers(files, attention),
    registerProgress(studies, files, attention),
    registerReadingView(studies, views.reading, backup.lookFurther),
    registerAsking(studies, files, conversation, panel),
    registerTutor(context, bundledModels(context.asAbsolutePath('dist/openai.js')), conversation, panel),
    registerHighlight(files, conversation, panel),
    registerStateMap(studies),
    registerNotes(studies, conversation),
    registerNoteLinks(studies),
    registerSittings(studies, conversation, panel),
    registerReminder(studies, panel, context.workspaceState),
    registerDoubts(studies, files, conversation, panel),
    registerSuspicions(studies, context.workspaceState),
    registerQueue(studies, views.queue),
    registerCards(studies),
    registerExchange(studies),
    registerChanges(studies),
    registerPlan(studies, context.workspaceState),
    registerReports(studies),
    registerDashboard(studies, context.extensionUri),
    backup,
    registerSharing(studies),
    registerJournalHealth(studies, context.workspaceState),
  );
  return { showWhy: (view) => panel.show(view), save: () => attention.save() };
}
