import { passage, Project, whereIs } from '../study/project';

export const KEPT = `def drain(pool):
    for each in list(pool.everything):
        each.close(force=True)
`;
export const RELEASE = `def release(pool, connection):
    if connection.is_broken:
        pool.broken_count += 1
        return
    pool.idle.append(connection)
    pool.wakeup.set()
`;
export const POOL = `${RELEASE}\n\n${KEPT}`;

/** Puts the card `one` on `release`. */
export async function addCard(project: Project, path = 'pool.py') {
  const study = await project.open();
  await study.cards.add({ id: 'one', question: 'Why?', about: await passage(study, path, 1, 6) });
}

export async function placeOfCard(project: Project) {
  return whereIs(await project.open(), 'one');
}

export function manyFiles(count: number, text = (index: number) => `value = ${index}\n`) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`a/${index}.py`, text(index)]));
}
