import type { Moment } from '../../core/time/day';

/** What the process provides: the clock, random ids, hashing and the event loop. */
export interface Runtime {
  now(): Moment;
  /** An id that is short enough to type, and random enough to be unique in one journal. */
  newId(): string;
  /** SHA-256, in hexadecimal. */
  hash(text: string): string;
  /** Lets timers, I/O and the editor's other extensions run. */
  yieldToEventLoop(): Promise<void>;
}
