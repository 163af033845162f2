import type { Moment } from '../../core/time/day';

/** What the process provides: the clock, random ids and hashing. */
export interface Runtime {
  now(): Moment;
  /** Short enough to type, and random enough never to meet its like in one journal. */
  newId(): string;
  /** SHA-256, in hexadecimal. */
  hash(text: string): string;
}
