import type { Location } from '../../core/locate/location';
import type { PackedAlignment } from '../../core/locate/packed';
import type { Version } from '../../core/locate/version';
import type { LineRange } from '../../core/text/range';
import type { Syntax } from '../../study/ports/syntax';

/** What the worker does. Everything that goes in or comes out is plain data. */
export interface Methods extends Pick<Syntax, 'outline' | 'analyze'> {
  align(before: SentVersion, after: SentVersion): Promise<PackedAlignment>;
  locateElsewhere(before: SentVersion, range: LineRange, candidate: SentVersion): Promise<Location>;
}

export type SentVersion = Omit<Version, 'scan'>;

export interface Request {
  readonly method: keyof Methods;
  readonly args: readonly unknown[];
}

export interface WorkerData {
  readonly assetsDir: string;
}
