import type { Moment } from '../../core/time/day';

/** What the process provides: the clock, random ids, hashing and the event loop. */
export interface Runtime {
  now(): Moment;
  /** Short enough to type, and random enough never to meet its like in one journal. */
  newId(): string;
  /** SHA-256, in hexadecimal. */
  hash(text: string): string;
  /** Lets timers, I/O and the editor's other extensions run. */
  yieldToEventLoop(): Promise<void>;
}
