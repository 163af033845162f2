import * as vscode from 'vscode';
import { moveBackups } from '../system/disk/backup/move-old-backups';
import { KeyValueFile } from '../system/disk/key-value-file';
import { findStudiedProject } from '../system/disk/backup/find-backed-up-project';
import { backupsFolder } from '../system/disk/user-data-folder';
import { GitInstallation } from '../system/git/git-installation';
import { backupPorts, diskPorts } from '../system/port-wiring';
import { models } from '../system/language-models/lazy-models';
import { createWorkerClient } from '../system/worker/worker-client';
import { registerAsking } from './asking/ask-commands';
import { registerFinishedFunctionOffer } from './asking/finished-function-offer';
import { AttentionTracker } from './attention/attention-tracker';
import { registerPace } from './attention/pace-commands';
import { registerBackup } from './backup/backup-commands';
import { registerCards } from './cards/card-commands';
import { registerImportExport } from './cards/import-export';
import { registerChanges } from './changes/show-changes';
import { registerDashboard } from './dashboard/open-dashboard';
import { registerDoubts } from './doubts/doubt-commands';
import { registerSuspicions } from './doubts/suspicion-commands';
import { registerUnreadableFileWarnings } from './workspace/report-unreadable-files';
import { configuredGitPaths } from './common/git-path-setting';
import { registerJournalDamageWarnings } from './workspace/journal-damage-warnings';
import { registerMarkers } from './markers/paint-markers';
import { registerMarking } from './marking/mark-read-commands';
import { registerNoteLinks } from './notes/code-link-provider';
import { registerNotes } from './notes/note-commands';
import { registerPreviewLinks, type Relink } from './notes/preview-link-targets';
import { registerPlan } from './plan/plan-commands';
import { registerProgress } from './progress/status-item';
import { registerQueue } from './queue/queue-view';
import { registerReadingView } from './reading-view/reading-view';
import { registerReports } from './reports/report-commands';
import { registerDueStatusItem } from './reviews/due-status-item';
import { registerSittings } from './reviews/review-commands';
import { registerSharing } from './sharing/sharing-commands';
import { openLog, showError } from './common/error-reporting';
import { RowTree } from './common/tree-view';
import { registerStateMap } from './state-map/enum-uses-picker';
import { registerTracking } from './tracking/track-commands';
import { ModelAccess } from './tutor/model-access';
import { registerTutor } from './tutor/tutor-commands';
import { registerPageCommands } from './why/page-commands';
import { conversationHost } from './why/conversation-host';
import { registerHighlight } from './why/highlight-question-lines';
import { WhyPanel } from './why/panel';
import { workspaceName } from './workspace/folders';
import { OpenFiles } from './workspace/open-files';
import { Studies } from './workspace/studies';

export interface Features {
  readonly relink: Relink;
  /** Writes the reading that has been confirmed, and what was typed. */
  save(): Promise<void>;
}

/** Wires and registers every feature. */
export function start(context: vscode.ExtensionContext): Features {
  const backups = backupsFolder();
  const views = { reading: new RowTree('peruse.reading'), queue: new RowTree('peruse.queue') };
  const log = openLog();
  const syntax = createWorkerClient(
    context.asAbsolutePath('dist/worker.js'),
    context.asAbsolutePath('dist/syntax'),
  );
  const git = new GitInstallation(showError, configuredGitPaths);
  const studies = new Studies({
    findProject: (folder) => findStudiedProject(folder, backups),
    portsFor(project) {
      const ports = diskPorts(project, syntax, () => vscode.workspace.isTrusted, git);
      return { ...ports, aligner: syntax };
    },
  });
  const files = new OpenFiles(studies);
  const typed = new KeyValueFile(
    vscode.Uri.joinPath(context.globalStorageUri, 'panel').fsPath,
    workspaceName(),
    context.workspaceState,
  );
  const tutor = new ModelAccess(models, context.secrets, context.workspaceState);
  const panel = new WhyPanel(context.extensionUri, studies, conversationHost(studies, typed, tutor));
  const attention = new AttentionTracker(studies, files, panel, context.workspaceState);
  const backup = registerBackup(
    studies,
    (project) => backupPorts(project, backups, () => vscode.workspace.isTrusted, git),
    moveBackups(vscode.Uri.joinPath(context.globalStorageUri, 'backups').fsPath, backups),
  );

  const preview = registerPreviewLinks(studies);

  context.subscriptions.push(
    ...[log, syntax, studies, files, panel, attention],
    ...Object.values(views),
    vscode.window.registerWebviewViewProvider('peruse.why', {
      resolveWebviewView: (view) => panel.show(view),
    }),
    registerTracking(studies),
    registerUnreadableFileWarnings(studies),
    registerPace(attention),
    registerMarking(studies, attention),
    registerMarkers(files, attention),
    registerProgress(studies, files, attention),
    registerReadingView(studies, views.reading, backup.allowGitLookup),
    registerAsking(studies, panel),
    registerFinishedFunctionOffer(files, panel),
    registerPageCommands(studies, panel),
    registerTutor(studies, tutor, panel),
    registerHighlight(studies, panel),
    registerStateMap(studies),
    registerNotes(studies, panel.conversation),
    registerNoteLinks(studies),
    preview,
    registerSittings(studies, panel),
    registerDueStatusItem(studies, panel, context.workspaceState),
    registerDoubts(studies, files, panel),
    registerSuspicions(studies, context.workspaceState),
    registerQueue(studies, views.queue),
    registerCards(studies),
    registerImportExport(studies),
    registerChanges(studies),
    registerPlan(studies, context.workspaceState),
    registerReports(studies),
    registerDashboard(studies, context.extensionUri),
    backup,
    registerSharing(studies),
    registerJournalDamageWarnings(studies, context.workspaceState),
  );
  return {
    relink: preview.relink,
    async save() {
      await Promise.all([attention.save(), panel.conversation.flush()]);
    },
  };
}
