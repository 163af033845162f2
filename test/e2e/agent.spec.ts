import { userFoldersIn } from '../../scripts/folders';
import { Agent } from '../agent';
import { buildCommand } from '../unit/cli/build';
import { expect, test } from './harness/test';
import { eventsOf, linesWith, why } from './peruse';

test('an agent examines the reader beside the editor, which offers it the server', async ({
  launch,
}, info) => {
  const workbench = await launch({
    copy: { '.': 'sample' },
    size: { width: 1366, height: 768 },
    settings: { 'chat.disableAIFeatures': false },
  });
  const server = {
    command: process.execPath,
    args: [await buildCommand(info.outputPath('cli')), 'mcp', workbench.path('.')],
    env: { PATH: process.env.PATH!, PERUSE_LANG: 'en', ...userFoldersIn(info.outputPath('data')) },
  };
  const panel = why(workbench);
  await workbench.openFile('jobqueue/broker.py');

  const [agent, withoutForms] = [await Agent.start(server), await Agent.start(server, { forms: false })];
  try {
    const { id } = await agent.call('pose', { place: 'jobqueue/broker.py:3-5', question: 'Why these?' });
    await agent.call('answer', { id, text: 'They are needed.' });
    agent.readerChooses('Solid');
    await agent.call('request_rating', { id });
    await expect.poll(() => linesWith(workbench, 'solid')).toContain(3);

    await withoutForms.answer('jobqueue/broker.py::Broker.lease', 'It would be leased <b>twice</b>.');
    await workbench.runCommand('Peruse: Focus on Queue View');
    await workbench.view('Queue').row('Broker.lease').click();
    await expect(panel.main).toContainText('Your answer, as passed on by test-agent');
    await expect(panel.page.locator('blockquote')).toHaveText('It would be leased <b>twice</b>.');
    await expect(panel.page.locator('.findings')).toBeFocused();
    await workbench.page.keyboard.press('2');
    await expect.poll(async () => (await withoutForms.call('progress')).unrated.total).toBe(0);
    expect(eventsOf(workbench, 'attempt')).toMatchObject([
      { score: 2 },
      { score: 1, relayed: { agent: 'test-agent' } },
    ]);
  } finally {
    await Promise.all([agent.client.close(), withoutForms.client.close()]);
  }

  await workbench.runCommand('MCP: List Servers');
  await workbench.quickInput.pick(/^Peruse/);
  await workbench.quickInput.pick('Start Server');
  await expect(workbench.page.locator('.part.panel')).toContainText('Discovered 12 tools');
});
