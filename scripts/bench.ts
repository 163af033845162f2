import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { messageOf } from '../src/core/refusal';
import { type Measurement, verdictOf } from '../test/bench/measure';
import { describeMachine, markdownTable, replaceSection } from './bench/report';
import { removeFolder, root, scratchFolder, userFoldersIn } from './folders';
import { runTask } from './run-task';
import { testFiles } from './test/find-test-files';

const PAGE = join(root, 'docs/performance.md');

runTask(async () => {
  const { values, positionals } = parseArgs({
    options: { json: { type: 'boolean' }, write: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (values.write && positionals.length > 0)
    throw new Error('--write takes no name, because all figures on the page are from one run.');

  const results = new Map<string, Measurement[]>();
  for (const file of testFiles('test/bench', '.bench.ts', positionals)) {
    const [benchmark, start] = [basename(file, '.bench.ts'), performance.now()];
    console.error(`Measuring ${benchmark}…`);
    try {
      results.set(benchmark, await measure(file));
      console.error(`Took ${Math.round((performance.now() - start) / 1000)} s.`);
    } catch (error) {
      console.error(messageOf(error));
      process.exitCode = 1;
    }
  }

  const rows = [...results].flatMap(([benchmark, measurements]) =>
    measurements.map((measurement) => ({ benchmark, ...measurement, verdict: verdictOf(measurement) })),
  );
  if (rows.some(({ verdict }) => verdict === 'misses')) process.exitCode = 1;
  const sections: [name: string, text: string][] = [
    ['machine', describeMachine()],
    ...Array.from(results, ([name, measurements]): [string, string] => [name, markdownTable(measurements)]),
  ];
  const report = sections.map(([name, text]) => `## ${name}\n\n${text}`).join('\n\n');
  console.log(values.json ? JSON.stringify(rows, null, 2) : await aligned(report));
  if (!values.write) return;
  if (process.exitCode) throw new Error('The run failed, so docs/performance.md is left as it was.');
  const page = sections.reduce(
    (text, section) => replaceSection(text, ...section),
    readFileSync(PAGE, 'utf8'),
  );
  writeFileSync(PAGE, await aligned(page));
});

async function aligned(markdown: string): Promise<string> {
  return format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}

/** Runs a benchmark in a process of its own, so that no benchmark warms or litters the heap for the next. */
async function measure(file: string): Promise<Measurement[]> {
  const data = scratchFolder('data');
  const child = fork(join(__dirname, 'bench/benchmark-process.ts'), [join(root, file)], {
    cwd: root,
    env: { ...process.env, ...userFoldersIn(data) },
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
