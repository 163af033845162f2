import type { Refusal } from '../core/refusal';
import { Cards } from './cards/cards';
import { CardPlaces } from './cards/locate-cards';
import { Ratings } from './cards/ratings';
import { RelayedAnswers } from './cards/relayed-answers';
import { Reviews } from './cards/reviews';
import { ChangeStream } from './change-stream';
import { Doctor } from './doctor';
import { ImportExport } from './import-export';
import { Doubts } from './doubts/doubts';
import { IssueWriter } from './doubts/issue-writer';
import { ExperimentRecords } from './experiments/experiment-records';
import { Experiments } from './experiments/experiments';
import { OwnChanges } from './experiments/own-changes';
import { CachedHistory } from './files/search/cached-history';
import { Encodings } from './files/encodings';
import { FileLanguages } from './files/file-languages';
import { AnchorLocator } from './files/anchor-locator';
import { PathAliases } from './files/path-aliases';
import { MovedCodeSearch } from './files/search/moved-code-search';
import { Outlines, type SymbolProvider } from './files/outlines';
import { LineProjector } from './files/line-projector';
import { ProjectIndex } from './files/project-index';
import { ProjectionCache } from './files/projection-cache';
import { RenameTracker } from './files/search/rename-tracker';
import { SearchCache } from './files/search/search-cache';
import { Snapshots } from './files/snapshots';
import { Sources } from './files/sources';
import { Targets } from './files/targets';
import { Journal } from './journal';
import { Maps } from './map/maps';
import { NoteLinks } from './notes/note-links';
import { Notes } from './notes/notes';
import { Effort } from './plan/effort';
import { Goals } from './plan/goals';
import { Plan } from './plan/plan';
import { ProgressByDay } from './plan/progress-by-day';
import { ProgressSummaries } from './plan/progress-summaries';
import { ReadingCandidates } from './plan/reading-candidates';
import { RouteProgress } from './plan/route-progress';
import { Segments } from './plan/segments';
import { Suggestions } from './plan/suggestions';
import type { Aligner } from './ports/aligner';
import type { History } from './ports/history';
import type { LocationCache } from './ports/location-cache';
import type { Indexer } from './ports/indexer';
import type { LanguageServer } from './ports/language-server';
import type { Runtime } from './ports/runtime';
import type { SharedStore } from './ports/sharing';
import type { JournalStore, NoteFiles, ResultStore, SnapshotStore } from './ports/stores';
import type { Syntax } from './ports/syntax';
import type { TestSuites } from './ports/test-suites';
import type { WorkingTree } from './ports/working-tree';
import { Asking } from './questions/asking';
import { EvidenceFinder } from './questions/evidence-finder';
import { ServerEvidence } from './questions/server-evidence';
import { Marks } from './reading/marks';
import { MovedMarks } from './reading/moved-marks';
import { OwnComments } from './reading/own-comments';
import { Progress } from './reading/progress';
import { ReadingRecorder } from './reading/reading-recorder';
import { RecordedMarks } from './reading/recorded-marks';
import { ChangesSinceRead } from './reading/changes-since-read';
import { NewLines } from './reports/new-lines';
import { Reports } from './reports/reports';
import { CommitChanges } from './routes/commit-changes';
import { RouteFinder } from './routes/route-finder';
import { TourStops } from './routes/tour-stops';
import { ExportFiles } from './sharing/export-files';
import { Sharing } from './sharing/sharing';
import { CallRecords } from './traces/call-records';
import { Traces } from './traces/traces';

/** The interfaces through which one study reaches the outside world. */
export interface Ports {
  /** Copies in the journals that the repository's linked worktrees have of their own. */
  readonly importWorktreeJournals: (beforeMerging: () => Promise<void>) => Promise<void>;
  readonly journalStore: JournalStore;
  readonly snapshotStore: SnapshotStore;
  readonly resultStore: ResultStore;
  readonly noteFiles: NoteFiles;
  readonly sharedStore: SharedStore;
  readonly locationCache: LocationCache;
  readonly tree: WorkingTree;
  readonly history: History;
  readonly syntax: Syntax;
  readonly aligner: Aligner;
  readonly symbols: SymbolProvider;
  readonly indexer: Indexer;
  readonly libraryIndexer: (library: string) => Indexer;
  readonly languageServer?: LanguageServer;
  readonly testSuites: TestSuites;
  readonly runtime: Runtime;
  /** Tells the reader of a failure that Peruse has worked around. */
  readonly warn?: (problem: Refusal) => void;
}

/** The use cases on one journal. Only front ends hold this; a use case is handed just what it needs. */
export type Study = Readonly<ReturnType<typeof createStudy>>;

/** Wires the use cases. It reads and writes nothing: `journal.refresh()` loads the events. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Study` is inferred from it.
export function createStudy(ports: Ports) {
  const { tree, history, runtime } = ports;
  const changes = new ChangeStream();
  const journal = new Journal(ports.journalStore, changes, runtime);

  const languages = new FileLanguages(journal, ports.syntax, changes);
  const snapshots = new Snapshots(ports.snapshotStore, journal, languages, runtime);
  const encodings = new Encodings(journal, snapshots, changes);
  const sources = new Sources(tree, encodings, languages, history, changes, runtime);
  const outlines = new Outlines(ports.syntax, ports.symbols);
  const projections = new ProjectionCache(ports.locationCache, runtime);
  const projector = new LineProjector({ snapshots, outlines }, projections, ports.aligner);
  const aliases = new PathAliases(journal, sources, snapshots);
  const targets = new Targets(journal, tree, sources, aliases, history);
  const searches = new SearchCache(journal, tree, sources, projections, changes);
  const cachedHistory = new CachedHistory(journal, { sources, targets }, searches, history, runtime);
  const movedCode = new MovedCodeSearch(
    tree,
    { sources, snapshots, outlines, aliases, targets, projector },
    searches,
    cachedHistory,
  );
  const locator = new AnchorLocator(aliases, sources, snapshots, projector, movedCode);
  const files = {
    tree,
    encodings,
    languages,
    sources,
    snapshots,
    outlines,
    projector,
    aliases,
    targets,
    locator,
  };
  const index = new ProjectIndex(
    journal,
    files,
    ports.indexer,
    ports.libraryIndexer,
    ports.syntax,
    changes,
    ports.warn,
  );
  const routes = new RouteFinder(
    index,
    files,
    { commits: new CommitChanges(history, files, index), tours: new TourStops(history, files, runtime) },
    ports.languageServer,
  );

  const ownComments = new OwnComments(sources, history, changes);
  const recordedMarks = new RecordedMarks(journal, aliases, snapshots, changes);
  const movedMarks = new MovedMarks(recordedMarks, files, movedCode, changes);
  const marks = new Marks(recordedMarks, movedMarks, files, ownComments);
  const cards = new Cards(journal, files, history, runtime);
  const places = new CardPlaces(journal, cards, files, locator, changes);
  const notes = new Notes(journal, ports.noteFiles, files, history);
  const experimentRecords = new ExperimentRecords(ports.resultStore, files);
  const doubts = new Doubts(journal, cards, files, ports.resultStore, history, runtime);
  const reading = new ReadingRecorder(journal, marks, files, history);
  const progress = new Progress(marks, places, files);
  const changesSinceRead = new ChangesSinceRead(marks, files, ownComments);
  const reviews = new Reviews(journal, cards, places, files);

  const segments = new Segments(marks, outlines);
  const routeProgress = new RouteProgress(progress, segments, files);
  const plan = new Plan(journal, { routes, routeProgress, segments }, files, runtime);
  const goals = new Goals(journal, files);
  const candidates = new ReadingCandidates(
    journal,
    { marks, changesSinceRead, doubts, index, routes },
    files,
  );
  const suggestions = new Suggestions(journal, { candidates, segments, plan, goals }, targets);
  const progressByDay = new ProgressByDay(journal, marks);
  const summaries = new ProgressSummaries(journal, { progress, progressByDay, goals, aliases }, targets);
  const newLines = new NewLines(journal, marks, movedMarks, files);
  const planning = { plan, goals, suggestions, summaries };
  const answering = { cards, places, reviews, doubts, notes };
  const exportFiles = new ExportFiles(ports.sharedStore, journal, snapshots, history, runtime);
  return {
    ...files,
    ...planning,
    ...answering,
    /** Copies in the worktrees' own journals. Call it before the journal is first loaded. */
    importWorktreeJournals: () => ports.importWorktreeJournals(() => notes.recordFolder()),
    changes,
    projections,
    index,
    routes,
    journal,
    marks,
    ownComments,
    renames: new RenameTracker(journal, tree, files, searches, cachedHistory),
    reading,
    progress,
    changesSinceRead,
    effort: new Effort(journal, plan, files),
    asking: new Asking(journal, { cards, places, marks, doubts, index }, files, runtime),
    evidence: new EvidenceFinder(files, history, index),
    serverEvidence: new ServerEvidence(files, index, ports.languageServer),
    experiments: new Experiments(ports.testSuites, files, ports.syntax),
    experimentRecords,
    noteLinks: new NoteLinks(files, history),
    ownChanges: new OwnChanges(files),
    callRecords: new CallRecords(ports.resultStore, files),
    traces: new Traces(ports.testSuites, files),
    maps: new Maps({ index, progress }, files, ports.syntax),
    issueWriter: new IssueWriter(doubts, experimentRecords, files, history),
    ratings: new Ratings(journal, { cards, places, notes, reading, snapshots }, ports.resultStore, history),
    relayed: new RelayedAnswers(journal, ports.resultStore),
    reports: new Reports(journal, { ...files, ...planning, ...answering, progress, newLines }, runtime),
    exchange: new ImportExport(journal, places, files, runtime),
    sharing: new Sharing(ports.sharedStore, exportFiles, history),
    doctor: new Doctor(journal, snapshots),
  };
}
