import { fork } from 'node:child_process';
import { once } from 'node:events';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/core/refusal';
import { type Measurement, verdictOf } from '../test/bench/measure';
import { tableOf } from './bench/table';
import { removeFolder, root, scratchFolder } from './project';
import { runTask } from './task';
import { testFiles } from './test/files';

runTask(async () => {
  const { values, positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const rows = [];
  for (const file of testFiles('test/bench', '.bench.ts', positionals)) {
    const benchmark = basename(file, '.bench.ts');
    console.error(`Measuring ${benchmark}…`);
    try {
      for (const measurement of await measure(file)) {
        rows.push({ benchmark, ...measurement, verdict: verdictOf(measurement) });
      }
    } catch (error) {
      console.error(messageOf(error));
      process.exitCode = 1;
    }
  }
  console.log(values.json ? JSON.stringify(rows, null, 2) : tableOf(rows));
  if (rows.some(({ verdict }) => verdict === 'misses')) process.exitCode = 1;
});

/** In a process of its own, so that no benchmark warms or litters the heap for the next. */
async function measure(file: string): Promise<Measurement[]> {
  const data = scratchFolder('data');
  const child = fork(join(__dirname, 'bench/child.ts'), [join(root, file)], {
    cwd: root,
    env: { ...process.env, XDG_DATA_HOME: data },
    execArgv: [...process.execArgv, '--expose-gc'],
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
  });
  const measurements: Measurement[] = [];
  child.on('message', (sent: Measurement[]) => measurements.push(...sent));
  const [code] = (await once(child, 'close')) as [number | null];
  removeFolder(data);
  if (code !== 0) throw new Error(`${file} failed.`);
  if (measurements.length === 0) throw new Error(`${file} measured nothing.`);
  return measurements;
}
