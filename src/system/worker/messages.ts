import type { Aligner } from '../../study/ports/aligner';
import type { Syntax } from '../../study/ports/syntax';

/** What the worker does. Everything that goes in or comes out is plain data. */
export type Methods = Pick<Syntax, 'outline' | 'analyze'> & Aligner;

export interface Request {
  readonly method: keyof Methods;
  readonly args: readonly unknown[];
}

export interface WorkerData {
  readonly assetsDir: string;
}
