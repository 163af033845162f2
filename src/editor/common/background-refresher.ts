import pLimit from 'p-limit';
import type { Event } from 'vscode';
import type { Subscription } from '../../study/change-stream';
import { logError } from './error-reporting';

/** Background work with one run in flight and at most one queued. A failure is logged. */
export class Refresher {
  private timer: NodeJS.Timeout | undefined;
  private readonly oneAtATime = pLimit(1);
  private queued: Promise<void> | undefined;
  private isDisposed = false;
  private readonly subscriptions: Subscription[] = [];

  constructor(private readonly work: () => Promise<void> | void) {}

  /** Settles after a run that started later than this call. */
  now(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.queued ??= this.oneAtATime(() => this.run()));
  }

  /** Runs once there has been no call for this long. */
  afterQuiet(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.now(), ms);
  }

  /** Runs after this long, unless a run is already waiting. A steady stream of calls cannot hold it off. */
  soon(ms: number): void {
    if (!this.timer) this.afterQuiet(ms);
  }

  /** Runs whenever the event fires, until this refresher is disposed of. */
  nowOn(event: Event<unknown>): this {
    return this.owning(event(() => void this.now()));
  }

  /** Takes a subscription that calls this refresher, and disposes of it with itself. */
  owning(subscription: Subscription): this {
    this.subscriptions.push(subscription);
    return this;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
    this.isDisposed = true;
    clearTimeout(this.timer);
  }

  private async run(): Promise<void> {
    this.queued = undefined;
    try {
      if (!this.isDisposed) await this.work();
    } catch (error) {
      logError(error);
    }
  }
}
