import { createRequire } from 'node:module';
import type { Measurement } from '../../test/bench/measure';

async function main(file: string): Promise<void> {
  const { default: measure } = createRequire(__filename)(file) as { default?: () => Promise<Measurement[]> };
  if (typeof measure !== 'function') throw new Error(`${file} must export a function as its default.`);
  // A benchmark may leave a worker running, which would keep the process alive.
  process.send?.(await measure(), () => process.exit(0));
}

void main(process.argv[2] ?? '');
