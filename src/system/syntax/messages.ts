import type { Location } from '../../core/locate/location';
import type { PackedAlignment } from '../../core/locate/packed';
import type { Version } from '../../core/locate/version';
import type { Outline } from '../../core/outline/outline';
import type { LineRange } from '../../core/text/range';
import type { Syntax } from '../../study/ports/syntax';

/** What the worker does. Everything that goes in or comes out is plain data. */
export interface Methods extends Pick<Syntax, 'outline'> {
  /** Each role's constructs come as JSON, which the receiver can read a role at a time. */
  facts(path: string, text: string): Promise<{ outline: Outline; roles: [role: string, json: string][] }>;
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
