import { Worker } from 'node:worker_threads';
import { unpack } from '../../core/locate/packed';
import type { Version } from '../../core/locate/version';
import type { Aligner } from '../../study/ports/aligner';
import type { Syntax } from '../../study/ports/syntax';
import { grammarFor } from './grammars';
import type { Methods, Request, SentVersion, WorkerData } from './messages';

type Result<M extends keyof Methods> = Awaited<ReturnType<Methods[M]>>;

interface Job {
  readonly request: Request;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/**
 * Parses, analyses and aligns in a worker thread, one request at a time. If the worker dies, only the request that it was
 * working on fails, and a new worker takes the rest. An idle worker does not keep the process alive.
 */
export function createThreadedSyntax(
  workerFile: string,
  assetsDir: string,
): Syntax & Aligner & { dispose(): void } {
  const jobs: Job[] = [];
  let worker: Worker | undefined;
  let disposed = false;

  function ask<M extends keyof Methods>(method: M, ...args: Parameters<Methods[M]>): Promise<Result<M>> {
    return send({ method, args });
  }

  function send<T>(request: Request): Promise<T> {
    if (disposed) return Promise.reject(new Error('The parser has been shut down.'));
    return new Promise((resolve, reject) => {
      jobs.push({ request, resolve, reject });
      if (jobs.length === 1) sendNext();
    });
  }

  function sendNext(): void {
    const [job] = jobs;
    if (!job) return worker?.unref();
    worker ??= start();
    worker.ref();
    worker.postMessage(job.request);
  }

  function start(): Worker {
    const started = new Worker(workerFile, { workerData: { assetsDir } satisfies WorkerData });
    const died = (error: Error): void => {
      if (worker !== started) return;
      worker = undefined;
      jobs.shift()?.reject(error);
      sendNext();
    };
    return started
      .on('message', (result: unknown) => {
        jobs.shift()?.resolve(result);
        sendNext();
      })
      .on('error', died)
      .on('exit', (code) => died(new Error(`The parser stopped with exit code ${code}.`)));
  }

  const hasGrammar = (path: string): boolean => grammarFor(path) !== undefined;
  return {
    hasGrammar,
    outline: async (path, text) => (hasGrammar(path) ? ask('outline', path, text) : []),
    analyze: (...args) => send({ method: 'analyze', args }),
    align: async (before, after) => unpack(await ask('align', sent(before), sent(after)), before, after),
    locateElsewhere: (before, range, candidate) =>
      ask('locateElsewhere', sent(before), range, sent(candidate)),
    dispose() {
      disposed = true;
      void worker?.terminate();
      worker = undefined;
      for (const job of jobs.splice(0)) job.reject(new Error('The parser has been shut down.'));
    },
  };
}

function sent({ path, lines, outline }: Version): SentVersion {
  return { path, lines, outline };
}
