import { writeFileSync } from 'node:fs';
import { activation } from './activation';
import { blocks } from './blocks';
import { untilIdle } from './clock';
import type { Job } from './job';
import { keystrokes } from './keystrokes';

/** The editor calls this inside its extension host. */
export async function run(): Promise<void> {
  const job = JSON.parse(process.env.PERUSE_BENCH_JOB ?? '') as Job;
  await untilIdle();
  writeFileSync(job.resultFile, JSON.stringify(await { activation, blocks, keystrokes }[job.scenario](job)));
}
