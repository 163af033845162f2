import type { Aligner } from '../../study/ports/aligner';
import type { Indexer } from '../../study/ports/indexer';
import type { Syntax } from '../../study/ports/syntax';

/** What the worker does. Everything that goes in or comes out is plain data. */
export type Methods = Pick<Syntax, 'outline' | 'analyze'> & Aligner;

export interface Request {
  readonly method: keyof Methods | keyof Indexer;
  /** Present for a method of that root's indexer. */
  readonly root?: string;
  readonly args: readonly unknown[];
}

export interface WorkerData {
  readonly assetsDir: string;
}
