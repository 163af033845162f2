import { writeFileSync } from 'node:fs';
import { activation } from './activation';
import { blocks } from './longest-block';
import { untilIdle } from './thread-cpu-time';
import type { ScenarioConfig } from './scenario-config';
import { keystrokes } from './keystrokes';

/** The editor calls this inside its extension host. */
export async function run(): Promise<void> {
  const config = JSON.parse(process.env.PERUSE_BENCH_SCENARIO ?? '') as ScenarioConfig;
  await untilIdle();
  writeFileSync(
    config.resultFile,
    JSON.stringify(await { activation, blocks, keystrokes }[config.scenario](config)),
  );
}
