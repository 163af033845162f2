/** What editor.bench.ts asks of the extension host, as JSON in PERUSE_BENCH_JOB. */
export interface Job {
  readonly scenario: 'activation' | 'keystrokes' | 'blocks';
  readonly name: string;
  /** Two files of the workspace with the same code. */
  readonly tracked: string;
  readonly untracked: string;
  /** Holds the text that a pull would bring. */
  readonly laterFile: string;
  readonly resultFile: string;
}
