import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Aligner, TextPair } from '../../study/ports/aligner';
import { grammarFor } from '../syntax/grammars';
import type { Parsers } from '../syntax/tree-sitter-syntax';
import type { Request, WorkerData } from './messages';

interface Thread {
  readonly worker: Worker;
  readonly ended: AbortSignal;
  /** Names the two texts of its last query. */
  texts?: string;
}

/**
 * Parses, analyses, indexes and aligns in a worker thread, one request at a time. If the worker dies, only the request that it
 * was working on fails, and a new worker takes the rest. An idle worker does not keep the process alive.
 */
export function createWorkerClient(
  workerFile: string,
  assetsDir: string,
): Parsers & Aligner & { dispose(): void } {
  const oneAtATime = pLimit(1);
  const disposal = new AbortController();
  let current: Thread | undefined;

  function start(): Thread {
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
        worker.postMessage(withoutKnownTexts(request, current));
        const [result] = (await once(worker, 'message', { signal: ended })) as [T];
        return result;
      } catch (error) {
        throw ended.reason ?? error;
      } finally {
        worker.unref();
      }
    });

  const hasGrammar = (path: string): boolean => grammarFor(path) !== undefined;
  return {
    hasGrammar,
    outline: async (path, text) => (hasGrammar(path) ? send({ method: 'outline', args: [path, text] }) : []),
    analyze: (...args) => send({ method: 'analyze', args }),
    query: (...args) => send({ method: 'query', args }),
    locateElsewhere: (...args) => send({ method: 'locateElsewhere', args }),
    indexerFor: (root) => ({
      keepOnly: (...args) => send({ root, method: 'keepOnly', args }),
      readSaved: (...args) => send({ root, method: 'readSaved', args }),
      put: (...args) => send({ root, method: 'put', args }),
      saveCache: (...args) => send({ root, method: 'saveCache', args }),
      query: (...args) => send({ root, method: 'query', args }),
      analyze: (...args) => send({ root, method: 'analyze', args }),
    }),
    dispose() {
      disposal.abort(new Error('The parser has been shut down.'));
      void current?.worker.terminate();
    },
  };
}

/** Hundreds of queries in a row are about the same two texts, and copying those would double this thread's work. */
function withoutKnownTexts(request: Request, thread: Thread): Request {
  if (request.method !== 'query' || request.root !== undefined) return request;
  const [{ base, delta, after }, ...rest] = request.args as [TextPair, ...unknown[]];
  const last = thread.texts;
  thread.texts = JSON.stringify([base.path, base.hash, after.path, after.hash]);
  return thread.texts === last ? { ...request, args: [{ delta }, ...rest] } : request;
}
