import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { BroadcastChannel } from 'node:worker_threads';

const CHANNEL = 'heap';

/** Run in a worker before its own code, it answers `workerHeap`. */
export const REPORT_HEAP = `const channel = new BroadcastChannel('${CHANNEL}');
channel.onmessage = () => channel.postMessage((gc(), process.memoryUsage()))`;

/** Live bytes of this thread, with its buffers. */
export async function ownHeap(): Promise<number> {
  // What the current turn has touched, and what only a dead buffer holds, goes with the second collection.
  global.gc?.();
  await nextTurn();
  global.gc?.();
  return liveBytes(process.memoryUsage());
}

/** The same of the running worker. Its WebAssembly memory is one of its buffers. */
export async function workerHeap(): Promise<number> {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage('How much?');
  const [{ data }] = (await once(channel as unknown as EventTarget, 'message')) as [
    { data: NodeJS.MemoryUsage },
  ];
  channel.close();
  return liveBytes(data);
}

function liveBytes({ heapUsed, external }: NodeJS.MemoryUsage): number {
  return heapUsed + external;
}
