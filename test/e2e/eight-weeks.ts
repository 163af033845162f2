import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Score } from '../../src/core/review/rating';
import { createStudy } from '../../src/study/study';
import { projectAt } from '../../src/system/disk/project-folder';
import { diskPorts } from '../../src/system/port-wiring';
import { nodeRuntime } from '../../src/system/node-runtime';
import { createTreeSitterSyntax } from '../../src/system/syntax/tree-sitter-syntax';
import { pythonOf } from '../unit/plan/code';

export const LAST_DAY = '2026-04-26';

const DAY_MS = 86_400_000;
const SIZES = { agent: 3289, toolkit: 640, memory: 410, formatter: 280, hooks: 150, usage: 90 };

/** Studies a small project in the folder for eight weeks, through the use cases. An upstream edit ends it. */
export async function studyForEightWeeks(folder: string): Promise<void> {
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (const [name, lines] of Object.entries(SIZES)) write(`engine/${name}.py`, pythonOf(lines, name));

  let epochMs = 0;
  const study = createStudy({
    ...diskPorts(projectAt(folder), createTreeSitterSyntax(), () => false),
    runtime: { ...nodeRuntime, now: () => ({ epochMs: (epochMs += 120_000), offsetMinutes: 0 }) },
  });
  const lines = async (name: string, start: number, count: number) => ({
    source: await study.sources.get(`engine/${name}.py`),
    range: { start, end: start + count - 1 },
  });
  const rate = (prompt: Parameters<typeof study.ratings.rate>[0], score: number) =>
    study.ratings.rate(prompt, { score: score as Score, answer: 'Because.' }, { facts: [] }, 'en');

  const reached = { agent: 1, toolkit: 1, memory: 120 };
  for (let day = 0; day < 56; day++) {
    epochMs = Date.parse(`${LAST_DAY}T08:00Z`) - (55 - day) * DAY_MS;
    if (day === 0) await study.targets.track('engine');
    if (day === 7) await study.goals.set(['engine'], '2026-05-31');
    if (day % 7 === 5 || (day > 22 && day < 27)) continue;

    const name = day % 6 === 4 ? 'toolkit' : day % 13 === 8 ? 'memory' : 'agent';
    const [start, count] = [reached[name], 36 + ((day * 17) % 45)];
    await study.reading.mark(await lines(name, start, count));
    reached[name] += count + (day % 5 === 3 ? 45 : 0);

    const { due } = await study.reviews.queue();
    for (const { card } of day < 55 ? due.slice(0, 3) : [])
      await rate(
        (await study.reviews.open(card.id)).prompt,
        (day * 7 + card.attempts.length * 13) % 70 < 60 - day ? 1 : 2,
      );
    const prompt = await study.asking.putOwn(
      await lines(name, start + 4, 12 + (day % 20)),
      `Why day ${day}?`,
    );
    await rate(prompt, day % (2 + Math.floor(day / 10)) === 1 ? 0 : 2);
  }
  await study.doubts.park(await lines('agent', 20, 3), 'Why apply it twice?');

  const agent = readFileSync(join(folder, 'engine/agent.py'), 'utf8');
  write('engine/agent.py', agent.replace(/step_(9[01]\d) = .*/g, '$& + 1'));
}
