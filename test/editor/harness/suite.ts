import type { Suite } from '../../../scripts/test/extension-host';

if (!process.env.PERUSE_SUITE) throw new Error('Run these tests with `npm test -- editor`.');

export const suite = JSON.parse(process.env.PERUSE_SUITE) as Suite;
