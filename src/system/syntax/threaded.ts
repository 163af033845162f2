import { Worker } from 'node:worker_threads';
import { NO_FACTS } from '../../core/questions/facts';
import type { Syntax } from '../../study/ports/syntax';
import { grammarFor } from './grammars';
import type { Request, Results, WorkerData } from './messages';

interface Job {
  readonly request: Request;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/**
 * Parses in a worker thread, one file at a time. If the worker dies, only the request that it was working on
 * fails, and a new worker takes the rest. An idle worker does not keep the process alive.
 */
export function createThreadedSyntax(workerFile: string, assetsDir: string): Syntax & { dispose(): void } {
  const jobs: Job[] = [];
  let worker: Worker | undefined;
  let disposed = false;

  function ask<M extends keyof Results>(method: M, path: string, text: string): Promise<Results[M]> {
    if (disposed) return Promise.reject(new Error('The parser has been shut down.'));
    return new Promise((resolve, reject) => {
      jobs.push({ request: { method, path, text }, resolve, reject });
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
    facts: async (path, text) => (hasGrammar(path) ? ask('facts', path, text) : NO_FACTS),
    dispose() {
      disposed = true;
      void worker?.terminate();
      worker = undefined;
      for (const job of jobs.splice(0)) job.reject(new Error('The parser has been shut down.'));
    },
  };
}
