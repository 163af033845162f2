import type { Doubts } from '../doubts/doubts';
import type { Journal } from '../journal';
import type { ProjectIndex } from '../ports/project-index';
import type { Marks } from '../reading/marks';
import type { Progress } from '../reading/progress';
import type { Revisions } from '../reading/revisions';
import type { PlanFiles } from './files';
import { Goals } from './goals';
import { Growths } from './growths';
import { Leads } from './leads';
import { Next } from './next';
import { Plan } from './plan';
import { Segments } from './segments';
import { Surveys } from './surveys';

/** The use cases that guide a whole study. */
export interface Planning {
  readonly plan: Plan;
  readonly goals: Goals;
  readonly next: Next;
  readonly surveys: Surveys;
}

export function createPlanning(
  journal: Journal,
  known: { marks: Marks; progress: Progress; revisions: Revisions; doubts: Doubts; index: ProjectIndex },
  files: PlanFiles,
): Planning {
  const segments = new Segments(known.marks, files.outlines);
  const plan = new Plan(journal, segments, files);
  const goals = new Goals(journal, files);
  const leads = new Leads(journal, known, files);
  const growths = new Growths(journal, known.marks, files);
  return {
    plan,
    goals,
    next: new Next(journal, { leads, segments, plan, goals }, files.targets),
    surveys: new Surveys(
      journal,
      { progress: known.progress, growths, goals, homes: files.homes },
      files.targets,
    ),
  };
}
