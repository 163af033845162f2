import { join } from 'node:path';
import * as vscode from 'vscode';
import { moveBackups } from '../system/disk/backup/move-old-backups';
import { KeyValueFile } from '../system/disk/key-value-file';
import { findStudiedProject } from '../system/disk/backup/find-backed-up-project';
import { backupsFolder } from '../system/disk/user-data-folder';
import { GitInstallation } from '../system/git/git-installation';
import { backupPorts, diskPorts } from '../system/port-wiring';
import { models } from '../system/language-models/lazy-models';
import { DiskTestSuites } from '../system/test-runs/disk-test-suites';
import { createWorkerClient } from '../system/worker/worker-client';
import { registerMcpServer } from './agent/mcp-server-provider';
import { registerAsking } from './asking/ask-commands';
import { registerFinishedFunctionOffer } from './asking/finished-function-offer';
import { AttentionTracker } from './attention/attention-tracker';
import { registerPace } from './attention/pace-commands';
import { registerBackup } from './backup/backup-commands';
import { registerCards } from './cards/card-commands';
import { registerImportExport } from './cards/import-export';
import { registerChanges } from './changes/show-changes';
import { registerDashboard } from './dashboard/open-dashboard';
import { registerDataMenu } from './data-menu/manage-data';
import { registerDoubts } from './doubts/doubt-commands';
import { registerSuspicions } from './doubts/suspicion-commands';
import { registerExperimentCommands } from './experiments/experiment-commands';
import { registerOwnChanges } from './experiments/own-change-commands';
import { chosenPython } from './experiments/python-interpreter';
import { registerUnreadableFileWarnings } from './workspace/report-unreadable-files';
import { keepTypedWordsIn } from './common/ask-for-words';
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
import { registerRouteCommands } from './route/route-commands';
import { registerRouteView } from './route/route-view';
import { registerSharing } from './sharing/sharing-commands';
import { logError, openLog, showError } from './common/error-reporting';
import { followLanguageSetting } from './common/l10n';
import { registerMap } from './map/show-map';
import { registerStateMap } from './state-map/enum-uses-picker';
import { registerPathHighlight } from './traces/highlight-path';
import { registerTraceCommands } from './traces/trace-commands';
import { registerTracking } from './tracking/track-commands';
import { ModelAccess } from './tutor/model-access';
import { registerTutor } from './tutor/tutor-commands';
import { showWayIn } from './welcome/first-layout';
import { registerPageCommands } from './why/page-commands';
import { conversationHost } from './why/conversation-host';
import { registerHighlight } from './why/highlight-question-lines';
import { WhyPanel } from './why/panel';
import { OpenFiles } from './workspace/open-files';
import { Studies } from './workspace/studies';

export interface Features {
  readonly relink: Relink;
  /** Writes the reading that has been confirmed, and what was typed. */
  save(): Promise<void>;
}

/** Wires and registers every feature. */
export function start(context: vscode.ExtensionContext): Features {
  context.subscriptions.push(followLanguageSetting());
  const backups = backupsFolder();
  const log = openLog();
  const dist = (name: string): string => context.asAbsolutePath(`dist/${name}`);
  const syntax = createWorkerClient(dist('worker.js'), dist('syntax'));
  const git = new GitInstallation(showError, configuredGitPaths);
  const isTrusted = (): boolean => vscode.workspace.isTrusted;
  const studies = new Studies({
    findProject: (folder) => findStudiedProject(folder, backups),
    portsFor: (project) => ({
      ...diskPorts(project, syntax, isTrusted, git),
      aligner: syntax,
      warn: showError,
      testSuites: new DiskTestSuites(project.root, isTrusted, (path) =>
        chosenPython(join(project.root, path)),
      ),
    }),
  });
  const files = new OpenFiles(studies);
  const storage = (name: string): string => vscode.Uri.joinPath(context.globalStorageUri, name).fsPath;
  const workspace = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  const typed = new KeyValueFile(storage('panel'), workspace?.toString() ?? '', context.workspaceState);
  const tutor = new ModelAccess(models, context.secrets, context.workspaceState);
  const panel = new WhyPanel(context.extensionUri, studies, conversationHost(studies, typed, tutor));
  const attention = new AttentionTracker(studies, files, panel, context.workspaceState);
  const backup = registerBackup(
    studies,
    (project) => backupPorts(project, backups, isTrusted, git),
    moveBackups(storage('backups'), backups),
  );

  const preview = registerPreviewLinks(studies);

  context.subscriptions.push(
    ...[log, syntax, studies, files, panel, attention],
    vscode.window.registerWebviewViewProvider('peruse.why', panel),
    keepTypedWordsIn(typed),
    registerTracking(studies),
    registerUnreadableFileWarnings(studies),
    registerPace(attention),
    registerMarking(studies, attention),
    registerMarkers(files, attention),
    registerProgress(studies, files, attention),
    registerReadingView(studies, backup.allowGitLookup),
    registerAsking(studies, panel, attention),
    registerFinishedFunctionOffer(files, panel),
    registerPageCommands(studies, panel),
    registerExperimentCommands(panel),
    registerOwnChanges(studies, panel, typed),
    registerTutor(studies, tutor, panel),
    registerMcpServer(studies, dist('cli.js')),
    registerHighlight(studies, panel),
    registerTraceCommands(studies, panel),
    registerPathHighlight(studies, panel),
    registerStateMap(studies),
    registerNotes(studies, panel.conversation),
    registerNoteLinks(studies),
    preview,
    registerSittings(studies, panel),
    registerDueStatusItem(studies, panel, context.workspaceState),
    registerDoubts(studies, files, panel),
    registerSuspicions(studies, context.workspaceState),
    registerQueue(studies, panel),
    registerCards(studies),
    registerImportExport(studies),
    registerDataMenu(),
    registerChanges(studies),
    registerRouteView(studies, panel, backup.allowGitLookup),
    registerRouteCommands(studies, panel),
    registerPlan(studies, context.workspaceState),
    registerReports(studies),
    registerDashboard(studies, context.extensionUri),
    registerMap(studies, context.extensionUri),
    backup,
    registerSharing(studies),
    registerJournalDamageWarnings(studies, context.workspaceState),
  );
  showWayIn(studies, context).catch(logError);
  return {
    relink: preview.relink,
    async save() {
      await Promise.all([attention.save(), panel.conversation.flush()]);
    },
  };
}
