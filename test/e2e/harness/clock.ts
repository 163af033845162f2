import type { Companion } from './companion';

export type Duration = Partial<Record<'days' | 'hours' | 'minutes' | 'seconds', number>>;

/** The time that extensions see. A change takes effect at once, and lasts through reloads and restarts. */
export class Clock {
  private offset = 0;

  constructor(private readonly companion: Companion) {}

  now(): Date {
    return new Date(Date.now() + this.offset);
  }

  /** Give a string an offset, as in `2026-03-02T12:00Z`, or it is read in this process's time zone. */
  set(time: Date | string): void {
    const target = new Date(time).getTime();
    if (Number.isNaN(target)) throw new RangeError(`"${time}" is not a time.`);
    this.offset = target - Date.now();
    this.companion.shiftClock(this.offset);
  }

  advance({ days = 0, hours = 0, minutes = 0, seconds = 0 }: Duration): void {
    this.offset += Math.round((((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000);
    this.companion.shiftClock(this.offset);
  }
}
