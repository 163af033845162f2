import { Refusal } from '../../core/refusal';
import { runGit, type Ending } from './process';
import { programsNamed } from './programs';

/** The machine's git. A front end makes one, so that each problem is told once. */
export class GitInstallation {
  private readonly executables = new Map<string, string[]>();
  private readonly trials = new Map<string, Promise<Ending>>();
  private readonly told = new Set<string>();

  /** `preferred` gives the executables to try before those on the PATH. */
  constructor(
    private readonly onProblem: (problem: Refusal) => void = () => undefined,
    private readonly preferred: () => readonly string[] = () => [],
  ) {}

  /** Uses the first git outside the project that works. Undefined if there is none. */
  async run(
    project: string,
    folder: string,
    args: readonly string[],
    signal?: AbortSignal,
  ): Promise<Ending | undefined> {
    let problem: Refusal | undefined;
    for (const executable of this.executablesFor(project)) {
      let trial = await this.trials.get(executable);
      if (trial?.how !== 'failed') {
        const ending = await runGit(executable, folder, args, signal);
        if (ending.how !== 'failed') return ending;
        // A stand-in, as macOS has without its developer tools, fails at everything.
        if (!this.trials.has(executable))
          this.trials.set(executable, runGit(executable, project, ['--version']));
        trial = await this.trials.get(executable);
        if (trial?.how !== 'failed') return ending;
      }
      problem ??= new Refusal(
        'History is left out, because {0} does not work: {1}',
        executable,
        firstLine(trial.complaint),
      );
    }
    this.report(
      problem ??
        new Refusal(
          'History is left out, because git was not found outside the project. Install git, or put it on the PATH.',
        ),
    );
    return undefined;
  }

  report(problem: Refusal): void {
    if (this.told.has(problem.message)) return;
    this.told.add(problem.message);
    this.onProblem(problem);
  }

  private executablesFor(project: string): string[] {
    const preferred = this.preferred();
    const key = JSON.stringify([project, preferred]);
    const executables = this.executables.get(key) ?? programsNamed('git', project, preferred);
    this.executables.set(key, executables);
    return executables;
  }
}

export function firstLine(complaint: string): string {
  return complaint.trim().split(/\r?\n/)[0] ?? '';
}
