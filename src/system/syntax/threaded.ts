import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { unpack } from '../../core/locate/packed';
import type { Version } from '../../core/locate/version';
import type { Aligner } from '../../study/ports/aligner';
import type { Syntax } from '../../study/ports/syntax';
import { grammarFor } from './grammars';
import type { Methods, Request, SentVersion, WorkerData } from './messages';

/**
 * Parses, analyses and aligns in a worker thread, one request at a time. If the worker dies, only the request that it
 * was working on fails, and a new worker takes the rest. An idle worker does not keep the process alive.
 */
export function createThreadedSyntax(
  workerFile: string,
  assetsDir: string,
): Syntax & Aligner & { dispose(): void } {
  const oneAtATime = pLimit(1);
  const disposal = new AbortController();
  let current: { worker: Worker; ended: AbortSignal } | undefined;

  function start(): { worker: Worker; ended: AbortSignal } {
    const exit = new AbortController();
    const worker = new Worker(workerFile, { workerData: { assetsDir } satisfies WorkerData })
      .on('error', (error) => exit.abort(error))
      .on('exit', (code) => exit.abort(new Error(`The parser stopped with exit code ${code}.`)));
    return { worker, ended: AbortSignal.any([disposal.signal, exit.signal]) };
  }

  const send = <T>(request: Request): Promise<T> =>
    oneAtATime(async () => {
      disposal.signal.throwIfAborted();
      if (!current || current.ended.aborted) current = start();
      const { worker, ended } = current;
      try {
        worker.ref();
        worker.postMessage(request);
        const [result] = (await once(worker, 'message', { signal: ended })) as [T];
        return result;
      } catch (error) {
        throw ended.reason ?? error;
      } finally {
        worker.unref();
      }
    });
  const call = <M extends keyof Methods>(
    method: M,
    ...args: Parameters<Methods[M]>
  ): Promise<Awaited<ReturnType<Methods[M]>>> => send({ method, args });

  const hasGrammar = (path: string): boolean => grammarFor(path) !== undefined;
  return {
    hasGrammar,
    outline: async (path, text) => (hasGrammar(path) ? call('outline', path, text) : []),
    analyze: (...args) => send({ method: 'analyze', args }),
    align: async (before, after) => unpack(await call('align', sent(before), sent(after)), before, after),
    locateElsewhere: (before, range, candidate) =>
      call('locateElsewhere', sent(before), range, sent(candidate)),
    dispose() {
      disposal.abort(new Error('The parser has been shut down.'));
      void current?.worker.terminate();
    },
  };
}

function sent({ path, lines, outline }: Version): SentVersion {
  return { path, lines, outline };
}
