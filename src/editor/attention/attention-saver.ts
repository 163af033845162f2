import type { Credit } from '../../core/reading/attention';
import { logError, showError } from '../common/error-reporting';
import { Refresher } from '../common/background-refresher';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';

/** The most confirmed reading that a crash can lose. */
const SAVE_AFTER_MS = 3000;

/** Writes confirmed attention in batches. While writes fail it keeps the credit, and says so once. */
export class AttentionSaver {
  private readonly timer = new Refresher(() => this.now());
  private isFailing = false;
  private refused: { root: Root; credit: Credit }[] = [];

  constructor(private readonly studies: Studies) {}

  async take(root: Root, credit: Credit): Promise<void> {
    this.timer.soon(SAVE_AFTER_MS);
    try {
      await root.study.reading.earn(credit);
    } catch (error) {
      this.refused.push({ root, credit });
      this.fail(error);
    }
  }

  async now(): Promise<void> {
    for (const { root, credit } of this.refused.splice(0)) await this.take(root, credit);
    try {
      await Promise.all(this.studies.roots.map(({ study }) => study.reading.flush()));
      this.isFailing &&= this.refused.length > 0;
    } catch (error) {
      this.fail(error);
      this.timer.soon(SAVE_AFTER_MS);
    }
  }

  dispose(): void {
    this.timer.dispose();
  }

  private fail(error: unknown): void {
    (this.isFailing ? logError : showError)(error);
    this.isFailing = true;
  }
}
