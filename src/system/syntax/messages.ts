import type { Outline } from '../../core/outline/outline';
import type { SyntaxFacts } from '../../core/questions/facts';

export interface Results {
  readonly outline: Outline;
  readonly facts: SyntaxFacts;
}

export interface Request {
  readonly method: keyof Results;
  readonly path: string;
  readonly text: string;
}

export interface WorkerData {
  readonly assetsDir: string;
}
