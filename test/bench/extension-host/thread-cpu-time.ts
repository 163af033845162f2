import { setTimeout as sleep } from 'node:timers/promises';

/** Of processor time in a second. */
const IDLE_MICROSECONDS = 50_000;

/** Node has this from 22.19 on. */
const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };

/** Milliseconds for which this thread has run, whatever else the machine does. An older Node counts all threads. */
export function threadTime(): number {
  // Asking for the process first also makes Linux bring the thread's count up to date.
  const ofProcess = process.cpuUsage();
  const { user, system } = threadCpuUsage?.() ?? ofProcess;
  return (user + system) / 1000;
}

/** Waits until the extension host and its workers have done next to nothing for two seconds. */
export async function untilIdle(): Promise<void> {
  for (let quiet = 0; quiet < 2;) {
    const start = process.cpuUsage();
    await sleep(1000);
    const { user, system } = process.cpuUsage(start);
    quiet = user + system < IDLE_MICROSECONDS ? quiet + 1 : 0;
  }
}
