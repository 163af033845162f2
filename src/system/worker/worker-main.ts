import { parentPort, workerData } from 'node:worker_threads';
import type { TextPair } from '../../study/ports/aligner';
import { createAligner } from '../cached-aligner';
import { createTreeSitterSyntax } from '../syntax/tree-sitter-syntax';
import type { Methods, Request, WorkerData } from './messages';

const aligner = createAligner();
const syntax = createTreeSitterSyntax((workerData as WorkerData).assetsDir);
let lastTexts: TextPair | undefined;

const methods: Methods = {
  ...syntax,
  ...aligner,
  // A query about the same texts as the last one comes with only its delta.
  query: (texts, ...rest) => aligner.query((lastTexts = { ...lastTexts, ...texts }), ...rest),
};

// A failure is left uncaught and so ends the thread: after a trap, WebAssembly memory cannot be trusted.
parentPort?.on('message', ({ method, root, args }: Request) => {
  const target: Partial<Record<Request['method'], unknown>> =
    root === undefined ? methods : syntax.indexerFor(root);
  (target[method] as (...args: readonly unknown[]) => Promise<unknown>)(...args).then(
    (result) => parentPort?.postMessage(result),
    (error: unknown) =>
      setImmediate(() => {
        throw error;
      }),
  );
});
