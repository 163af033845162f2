import { Refusal } from '../../core/refusal';
import { runGit, type GitResult } from './run-git';
import { findExecutables } from './find-executables';

/** The machine's git. A front end makes one, so that each problem is reported once. */
export class GitInstallation {
  private readonly executables = new Map<string, string[]>();
  private readonly versionChecks = new Map<string, Promise<GitResult>>();
  private readonly reported = new Set<string>();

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
  ): Promise<GitResult | undefined> {
    let problem: Refusal | undefined;
    for (const executable of this.executablesFor(project)) {
      let check = await this.versionChecks.get(executable);
      if (check?.outcome !== 'failed') {
        const result = await runGit(executable, folder, args, signal);
        if (result.outcome !== 'failed') return result;
        // A stand-in, as macOS has without its developer tools, fails at everything.
        if (!this.versionChecks.has(executable))
          this.versionChecks.set(executable, runGit(executable, project, ['--version']));
        check = await this.versionChecks.get(executable);
        if (check?.outcome !== 'failed') return result;
      }
      problem ??= new Refusal(
        'History is left out, because {0} does not work: {1}',
        executable,
        firstLine(check.stderr),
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
    if (this.reported.has(problem.message)) return;
    this.reported.add(problem.message);
    this.onProblem(problem);
  }

  private executablesFor(project: string): string[] {
    const preferred = this.preferred();
    const key = JSON.stringify([project, preferred]);
    const executables = this.executables.get(key) ?? findExecutables('git', project, preferred);
    this.executables.set(key, executables);
    return executables;
  }
}

export function firstLine(stderr: string): string {
  return stderr.trim().split(/\r?\n/)[0] ?? '';
}
