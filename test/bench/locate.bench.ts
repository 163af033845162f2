import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { align } from '../../src/core/locate/align';
import { projectMarks } from '../../src/core/locate/project-marks';
import { versionOf } from '../../src/core/locate/version';
import type { Outline } from '../../src/core/outline/outline';
import { normalize, splitLines } from '../../src/core/text/lines';
import { createTreeSitterSyntax } from '../../src/system/syntax/tree-sitter-syntax';
import { medianTimes, timeOnce, type Measurement } from './measure';
import { largePythonFile, tenfold } from './large-python-file';

const PATH = 'subject.py';
const HUGE = 30_000;

interface Parsed {
  lines: string[];
  outline: Outline;
}

export default async function benchLocate(): Promise<Measurement[]> {
  const { name, text, later } = largePythonFile();
  const texts = [text, later];
  const [before, after] = await Promise.all(texts.map(parse));
  const [largeBefore, largeAfter] = await Promise.all(texts.map((text) => parse(tenfold(text))));

  const [own, git] = await besideGit(texts, () => project(before, after));
  const [small, large] = await medianTimes([
    () => project(before, after),
    () => project(largeBefore, largeAfter),
  ]);
  return [
    {
      name: `Following \`${name}\` to a later version`,
      value: own,
      unit: 'ms',
      limit: { times: 5, baseline: { name: '`git diff --histogram`', value: git } },
    },
    {
      name: '… ten times the size',
      value: large,
      unit: 'ms',
      limit: { times: 25, baseline: { name: 'the plain size', value: small } },
    },
    ...(await worstCases()),
  ];
}

/** Everything but parsing: nothing is kept from an earlier run. */
function project(before: Parsed, after: Parsed): unknown {
  const alignment = align(
    versionOf(PATH, before.lines, before.outline),
    versionOf(PATH, after.lines, after.outline),
  );
  return projectMarks(alignment, [{ start: 1, end: before.lines.length }]);
}

async function besideGit(texts: string[], work: () => unknown): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'peruse-locate-'));
  try {
    texts.forEach((text, at) => writeFileSync(join(folder, `${at}`), text));
    const diff = (): void => {
      const { status, error } = spawnSync('git', ['diff', '--no-index', '--histogram', '0', '1'], {
        cwd: folder,
      });
      if (status !== 1) throw error ?? new Error(`git diff ended with ${status}.`);
    };
    return await medianTimes([work, diff], { warmUp: 20, runs: 21 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function worstCases(): Promise<Measurement[]> {
  const text = (line: (at: number) => string, count = HUGE): Parsed => ({
    lines: Array.from({ length: count }, (_, at) => line(at)),
    outline: [],
  });
  const scatter = (at: number): number => (at * 7919) % HUGE;
  const cases: Record<string, [Parsed, Parsed]> = {
    unrelated: [
      text((at) => `total_${at} = add(${scatter(at)}, left)`),
      text((at) => `print("row ${at}", right)`),
    ],
    identical: [text(() => 'count += 1'), text(() => 'count += 1', HUGE + 1)],
    shuffled: [text((at) => `value_${at} = ${at}`), text((at) => `value_${scatter(at)} = ${scatter(at)}`)],
  };
  const measurements: Measurement[] = [];
  for (const [name, pair] of Object.entries(cases)) {
    const value = await timeOnce(() => project(...pair));
    measurements.push({
      name: `${HUGE.toLocaleString('en')} ${name} lines`,
      value,
      unit: 'ms',
      limit: { atMost: 5000 },
    });
  }
  return measurements;
}

const syntax = createTreeSitterSyntax();

async function parse(raw: string): Promise<Parsed> {
  const text = normalize(raw);
  return { lines: splitLines(text), outline: await syntax.outline(PATH, text) };
}
