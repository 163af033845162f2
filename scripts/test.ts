import { messageOf } from '../src/core/refusal';
import { LAYERS, type LayerName } from './test/layers';
import { runTask } from './run-task';
import { describeCounts, ONE_FAILURE, sum, type ResultCounts } from './test/result-counts';

const NAMES = Object.keys(LAYERS) as LayerName[];
const USAGE = `Usage: npm test [-- LAYER [FILE...] ...]
Layers: ${NAMES.join(', ')}. FILE is part of a test file's name, as in: npm test -- lint e2e smoke`;

runTask(async () => {
  const args = process.argv.slice(2);
  if (args.includes('--help')) {
    console.log(USAGE);
    return;
  }
  const chosen = choose(args);
  const results: { name: LayerName; counts: ResultCounts; seconds: number }[] = [];
  const runInTurn = async (names: readonly LayerName[]): Promise<void> => {
    for (const name of names) {
      console.log(`\n=== ${name} ===`);
      const start = performance.now();
      const counts = await LAYERS[name](chosen.get(name) ?? []).catch((error: unknown) => {
        console.error(messageOf(error));
        return ONE_FAILURE;
      });
      results.push({ name, counts, seconds: Math.round((performance.now() - start) / 1000) });
    }
  };
  const asked = (...names: LayerName[]): LayerName[] => names.filter((name) => chosen.has(name));
  await runInTurn(asked('unit'));
  // The tests in an editor spend much of their time waiting, which the checks can use.
  await Promise.all([runInTurn(asked('editor', 'e2e')), runInTurn(asked('lint', 'format', 'types'))]);

  console.log(['', ...results.flatMap(({ counts }) => counts.failures ?? [])].join('\n'));
  for (const { name, counts, seconds } of results) {
    console.log(
      `${counts.failed > 0 ? 'FAIL' : 'ok  '} ${name.padEnd(7)} ${describeCounts(counts)} (${seconds} s)`,
    );
  }
  const leftOut = NAMES.filter((name) => !chosen.has(name));
  if (leftOut.length > 0) console.log(`Not asked for: ${leftOut.join(', ')}`);
  const total = sum(results.map(({ counts }) => counts));
  console.log(describeCounts(total));
  if (total.failed > 0) process.exitCode = 1;
});

/** Each layer that was named, with the words that follow it. */
function choose(args: string[]): Map<LayerName, string[]> {
  const chosen = new Map<LayerName, string[]>();
  let files: string[] | undefined;
  for (const word of args.length > 0 ? args : NAMES) {
    const layer = NAMES.find((name) => name === word);
    if (layer) chosen.set(layer, (files = chosen.get(layer) ?? []));
    else if (files) files.push(word);
    else throw new Error(`"${word}" is not a layer.\n${USAGE}`);
  }
  return chosen;
}
