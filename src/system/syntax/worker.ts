import { parentPort, workerData } from 'node:worker_threads';
import { pack } from '../../core/locate/packed';
import { versionOf, type Version } from '../../core/locate/version';
import { inlineAligner } from '../aligner';
import { createInlineSyntax } from './inline';
import type { Methods, Request, SentVersion, WorkerData } from './messages';

const syntax = createInlineSyntax((workerData as WorkerData).assetsDir);

const methods: Methods = {
  outline: (path, text) => syntax.outline(path, text),
  analyze: (subject, analysis, ...args) => syntax.analyze(subject, analysis, ...args),
  align: async (before, after) => pack(await inlineAligner.align(received(before), received(after))),
  locateElsewhere: (before, range, candidate) =>
    inlineAligner.locateElsewhere(received(before), range, received(candidate)),
};

// A failure is left uncaught and so ends the thread: after a trap, WebAssembly memory cannot be trusted.
parentPort?.on('message', ({ method, args }: Request) => {
  (methods[method] as (...args: readonly unknown[]) => Promise<unknown>)(...args).then(
    (result) => parentPort?.postMessage(result),
    (error: unknown) =>
      setImmediate(() => {
        throw error;
      }),
  );
});

function received({ path, lines, outline }: SentVersion): Version {
  return versionOf(path, lines, outline);
}
