import type { Moment } from '../../core/time/day';

/** What the process provides: the clock, random ids, hashing and the event loop. */
export interface Runtime {
  now(): Moment;
  /** An id that is short enough to type, and random enough to be unique in one journal. */
  newId(): string;
  /** SHA-256, in hexadecimal. */
  hash(text: string): string;
  /** Where someone else's regular expression first matches. Undefined if it does not, is invalid, or takes too long. */
  search(pattern: string, text: string): number | undefined;
  /** Lets timers, I/O and the editor's other extensions run. */
  yieldToEventLoop(): Promise<void>;
}
