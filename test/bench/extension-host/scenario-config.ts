/** What editor.bench.ts asks of the extension host, as JSON in PERUSE_BENCH_SCENARIO. */
export interface ScenarioConfig {
  readonly scenario: 'activation' | 'keystrokes' | 'blocks';
  /** Two files of the workspace with the same code. */
  readonly tracked: string;
  readonly untracked: string;
  /** Holds the text that a pull would bring. */
  readonly laterFile: string;
  readonly resultFile: string;
}
