import { parentPort, workerData } from 'node:worker_threads';
import { createInlineSyntax } from './inline';
import type { Request, WorkerData } from './messages';

const syntax = createInlineSyntax((workerData as WorkerData).assetsDir);

// A failure is left uncaught and so ends the thread: after a trap, WebAssembly memory cannot be trusted.
parentPort?.on('message', ({ method, path, text }: Request) => {
  syntax[method](path, text).then(
    (result) => parentPort?.postMessage(result),
    (error: unknown) =>
      setImmediate(() => {
        throw error;
      }),
  );
});
