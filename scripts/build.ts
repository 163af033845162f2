import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildInto, watchInto } from './build/write-dist';
import { root } from './folders';
import { runTask } from './run-task';

runTask(async () => {
  const { values } = parseArgs({ options: { watch: { type: 'boolean' }, minify: { type: 'boolean' } } });
  const dist = join(root, 'dist');
  const mode = values.minify ? 'release' : 'debug';
  if (values.watch) return watchInto(dist, mode);
  await buildInto(dist, mode);
  console.log('Built dist/');
});
