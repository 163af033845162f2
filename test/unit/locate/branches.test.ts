import { describe, expect, it } from 'vitest';
import { CODE, edit } from '../data/studied';
import { answer, mark, Project, states, whereIs } from '../study/project';

const LOAD = `def load(path):
    text = read(path, strict)
    if not text:
        return None
    cache.store(path, text)
    audit.record(path)
`;
const PING = `def ping(host):
    reply = socket.send(host, PROBE)
    if reply.is_late:
        return None
    metrics.count(reply.delay)
`;

/** The first text is stored whole. A card is made on the second, a delta on it, and then the first is back. */
async function cardOnAnotherBranch(first: string, second: string, start: number, end: number) {
  const project = new Project({ 'a.py': `${first}\n${CODE}` }, { git: false });
  const study = await project.open();
  await mark(study, 'a.py', 20);
  edit(project, study, 'a.py', `${second}\n${CODE}`);
  await mark(study, 'a.py', start, end);
  const { card } = await answer(study, 'a.py', start, end);
  expect((await study.snapshots.baseAndDelta((await study.sources.get('a.py')).hash))?.delta).not.toEqual([]);
  edit(project, study, 'a.py', `${first}\n${CODE}`);
  return { place: await whereIs(study, card.id), lines: await states(study, 'a.py') };
}

describe('back on the branch whose text another’s is stored as a delta on', () => {
  it('a card on a function is changed where the function has one more statement', async () => {
    const shorter = LOAD.replace('    audit.record(path)\n', '');
    expect((await cardOnAnotherBranch(LOAD, shorter, 1, 5)).place).toBe('changed a.py:1-6');
  });

  it.each([
    ['a function', 1, 5],
    ['a line that both have', 4, 4],
  ])('a card on %s does not go to the function that stood in its place', async (_, start, end) => {
    expect(await cardOnAnotherBranch(LOAD, PING, start, end)).toEqual({
      place: 'missing',
      lines: { read: '20', changed: '', explained: '' },
    });
  });

  it('a card follows a function that has its old name again', async () => {
    const renamed = LOAD.replace('load', 'fetch');
    expect(await cardOnAnotherBranch(LOAD, renamed, 1, 6)).toMatchObject({
      place: 'changed a.py:1-6',
      lines: { read: '2-6 20', changed: '1' },
    });
  });
});
