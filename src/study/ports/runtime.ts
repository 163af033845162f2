import type { Moment } from '../../core/time/day';

/** What the process provides: time, chance, hashing and a turn for others. */
export interface Runtime {
  now(): Moment;
  /** Short enough to type, and random enough never to meet its like in one journal. */
  newId(): string;
  /** SHA-256, in hexadecimal. */
  hash(text: string): string;
  /** Long work awaits this between steps, and so never holds up typing. */
  breathe(): Promise<void>;
}
