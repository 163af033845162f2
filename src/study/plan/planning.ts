import type { Doubts } from '../doubts/doubts';
import type { Journal } from '../journal';
import type { ProjectIndex } from '../ports/project-index';
import type { Marks } from '../reading/marks';
import type { Progress } from '../reading/progress';
import type { ChangesSinceRead } from '../reading/changes-since-read';
import type { PlanFiles } from './files';
import { Goals } from './goals';
import { ProgressByDay } from './progress-by-day';
import { ReadingCandidates } from './reading-candidates';
import { Suggestions } from './suggestions';
import { Plan } from './plan';
import { Segments } from './segments';
import { ProgressSummaries } from './progress-summaries';

/** The use cases that guide a whole study. */
export interface Planning {
  readonly plan: Plan;
  readonly goals: Goals;
  readonly suggestions: Suggestions;
  readonly summaries: ProgressSummaries;
}

export function createPlanning(
  journal: Journal,
  known: {
    marks: Marks;
    progress: Progress;
    changesSinceRead: ChangesSinceRead;
    doubts: Doubts;
    index: ProjectIndex;
  },
  files: PlanFiles,
): Planning {
  const segments = new Segments(known.marks, files.outlines);
  const plan = new Plan(journal, segments, files);
  const goals = new Goals(journal, files);
  const candidates = new ReadingCandidates(journal, known, files);
  const progressByDay = new ProgressByDay(journal, known.marks, files);
  return {
    plan,
    goals,
    suggestions: new Suggestions(journal, { candidates, segments, plan, goals }, files.targets),
    summaries: new ProgressSummaries(
      journal,
      { progress: known.progress, progressByDay, goals, aliases: files.aliases },
      files.targets,
    ),
  };
}
