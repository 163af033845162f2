import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../../scripts/folders';
import { topFunctions } from '../../src/core/outline/outline';
import { lengthOf } from '../../src/core/text/line-range';
import { createStudy } from '../../src/study/study';
import { projectAt } from '../../src/system/disk/project-folder';
import { diskPorts } from '../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../src/system/syntax/tree-sitter-syntax';
import { git } from '../git';
import { buildCommand } from '../unit/cli/build';
import { medianTimes, timeOnce, type Measurement } from './measure';

const CARDS = 200;
const COMMITS_AGO = 300;
const SHORTEST_FUNCTION = 6;
const MADE_UP = { files: 600, functions: 20 };

/** Two clones at the same commit. One has cards that were made long ago, and the other as many made today. */
export default async function measure(): Promise<Measurement[]> {
  const scratch = scratchFolder('missing-bench');
  try {
    const command = await buildCommand(join(scratch, 'dist'));
    const agentScope = process.env.PERUSE_BENCH_AGENTSCOPE;
    const origin = agentScope ?? madeUpHistory(join(scratch, 'origin'));
    const [old, fresh] = [join(scratch, 'old'), join(scratch, 'fresh')];
    await cloneWithCards(origin, old, agentScope ? COMMITS_AGO : 1);
    await cloneWithCards(origin, fresh, 0);

    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
    const peruse = (cwd: string, ...args: string[]) =>
      execFileSync(process.execPath, [command, ...args], { cwd, env, encoding: 'utf8' });
    const missingIn = (root: string) =>
      Number(/(\d+) cards cannot be asked/.exec(peruse(root, 'due'))?.[1] ?? 0);
    const compared = async (name: string, work: (root: string) => unknown): Promise<Measurement> => {
      const [value, none] = await medianTimes([() => work(old), () => work(fresh)], { runs: 5 });
      return {
        name,
        value,
        unit: 'ms',
        limit: { times: 2, baseline: { name: 'the same with none missing', value: none } },
      };
    };

    const cold = await timeOnce(() => missingIn(old));
    const missing = missingIn(old);
    assert.deepEqual([missing > CARDS / 2, missingIn(fresh)], [true, 0]);
    const files = git(old, 'ls-files', 'src/*.py').trim().split('\n');
    const [asked, edited] = files.filter((file) => !file.endsWith('__init__.py')).slice(-2);
    return [
      await compared(`\`peruse due\`, ${missing} of ${CARDS} cards missing`, (root) => peruse(root, 'due')),
      await compared('`peruse ask` on one file, after each edit of another', (root) => {
        appendFileSync(join(root, edited), '# A thought.\n');
        peruse(root, 'ask', asked);
      }),
      { name: 'The first `peruse due`, which searches for them', value: cold, unit: 'ms' },
    ];
  } finally {
    removeFolder(scratch);
  }
}

/** The cards are on functions that are spread evenly over the source of that time. */
async function cloneWithCards(origin: string, root: string, commitsAgo: number): Promise<void> {
  git(join(root, '..'), 'clone', origin, root);
  const head = git(root, 'rev-parse', 'HEAD').trim();
  git(root, 'checkout', `HEAD~${commitsAgo}`);
  const study = createStudy(diskPorts(projectAt(root), createTreeSitterSyntax()));
  const passages = [];
  for (const path of git(root, 'ls-files', 'src/*.py').trim().split('\n')) {
    const source = await study.sources.get(path);
    for (const { range } of topFunctions(await study.outlines.of(source)))
      if (lengthOf(range) >= SHORTEST_FUNCTION) passages.push({ source, range });
  }
  for (let card = 0; card < CARDS; card++)
    await study.cards.add({
      question: 'Why?',
      about: passages[Math.floor((card * passages.length) / CARDS)],
    });
  git(root, 'checkout', head);
}

/** Its second commit deletes two files in five, rewrites as many, and adds others in their place. */
function madeUpHistory(root: string): string {
  mkdirSync(join(root, 'src'), { recursive: true });
  git(root, 'init');
  const file = (index: number) => join(root, `src/module${index}.py`);
  const write = (index: number, seed = index) => writeFileSync(file(index), moduleText(seed));
  const commit = () => (git(root, 'add', '--all'), git(root, 'commit', '--message', 'Work'));
  for (let index = 0; index < MADE_UP.files; index++) write(index);
  commit();
  for (let index = 0; index < MADE_UP.files; index += 5) {
    for (const gone of [index, index + 1]) {
      rmSync(file(gone));
      write(gone + MADE_UP.files);
      write(gone + 2, gone + 2 + MADE_UP.files);
    }
  }
  commit();
  return root;
}

function moduleText(seed: number): string {
  const definition = (_: unknown, index: number) => {
    const [a, b, c] = [1, 2, 3].map((each) => `v${((seed * 7919 + index * 104_729) * each).toString(36)}`);
    return `def do_${a}(${b}_items, ${c}_limit):
    for ${a} in sorted(${b}_items):
        if ${a}.${b}_weight > ${c}_limit:
            raise Over_${c}(${a}.${c}_name)
        ${c}_limit -= ${a}.${b}_weight
    return finish_${b}(${c}_limit)
`;
  };
  return Array.from({ length: MADE_UP.functions }, definition).join('\n\n');
}
