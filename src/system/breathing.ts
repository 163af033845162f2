/** How long work may go on before others get a turn. */
const SLICE_MS = 8;

const waiting: (() => void)[] = [];
let sliceEnd = 0;
let isOpening = false;

/**
 * Returns at once while the slice lasts. Otherwise the caller queues for a later one. Those who wait go on one at
 * a time, so that their steps never add up to one long block.
 */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise<void>((resolve) => {
    waiting.push(resolve);
    wakeOne();
  });
}

function wakeOne(): void {
  if (!isOpening) {
    isOpening = true;
    // This turn of the event loop may have been long already, so the slice is in the next.
    setImmediate(() => setImmediate(openSlice));
  }
  setImmediate(() => {
    if (performance.now() < sliceEnd) waiting.shift()?.();
    else wakeOne();
  });
}

function openSlice(): void {
  isOpening = false;
  sliceEnd = performance.now() + SLICE_MS;
}
