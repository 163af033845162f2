import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { name, version } from '../package.json';
import { packageExtension } from './build/vsix';
import { root, typedPath } from './folders';
import { runTask } from './run-task';

runTask(async () => {
  const { values } = parseArgs({ options: { out: { type: 'string' } } });
  const vsix = values.out ? typedPath(values.out) : join(root, `${name}-${version}.vsix`);
  console.log(await packageExtension(vsix));
});
