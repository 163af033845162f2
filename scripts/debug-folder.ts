// Makes the folder that F5 opens. It is kept between runs, with whatever was read in it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project';
import { copySample } from './sample';
import { runTask } from './task';

runTask(async () => {
  const folder = join(root, '.cache/jobqueue');
  if (!existsSync(folder)) await copySample(folder);
});
