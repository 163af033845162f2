import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installEditor } from '../../scripts/editor/install';
import { removeFolder } from '../../scripts/folders';
import { WORKER } from '../unit/cli/worker';
import {
  analogy,
  feedback,
  FOLLOW_UP,
  INVENTED,
  MARKUP,
  MISSING,
  QUESTION,
  questions,
} from '../unit/tutor/replies';
import { ChatServer, type Reply } from '../unit/tutor/server';
import { expect, test as base } from './harness/test';
import type { Workbench } from './harness/workbench';
import { faultsOf } from './page-faults';
import { eventsOf, expectInSight } from './peruse';
import { Fixture } from './tutor/fixture';
import { ANSWER, Panel } from './tutor/panel';

const KEY = 'not-a-real-key';
const FENCED = `<think>Secret doubts.</think>\n\`\`\`json\n${feedback({ wrong: [INVENTED] })}\n\`\`\``;

const test = base.extend<{ server: ChatServer; other: ChatServer; fixture: Fixture }>({
  /* eslint-disable no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern. */
  server: ({}, use) => serving(use),
  other: ({}, use) => serving(use),
  fixture: async ({}, use) => {
    const fixture = new Fixture();
    await use(fixture);
    removeFolder(fixture.folder);
  },
  /* eslint-enable no-empty-pattern */
});

test('an endpoint tutors through the panel, and nothing is sent before the reader sets it up', async ({
  launch,
  server,
  other,
  fixture,
}) => {
  const planted = { provider: 'endpoint', endpoint: other.url, model: 'planted' };
  const settings = Object.fromEntries(
    Object.entries(planted).map(([name, value]) => [`peruse.tutor.${name}`, value]),
  );
  const workbench = await launch({
    ...fixture.options,
    files: { 'worker.py': WORKER, '.vscode/settings.json': JSON.stringify(settings) },
  });
  const { quickInput, dialog } = workbench;
  const panel = new Panel(workbench);

  await test.step('with the tutor off, whatever the workspace says, the whole loop opens no connection', async () => {
    await panel.ask();
    await panel.answer('To stay under the ban.');
    await expect(panel.root).not.toContainText(/tutor|analogy/i);
    await panel.rate('Solid');
    workbench.clock.advance({ days: 2 });
    await workbench.runCommand('Peruse: Review Due Cards');
    await panel.button('Check my answer').click();
    await panel.button(/^Solid/).click();
    await expect(panel.root).toContainText('You reviewed 1 card');
    expect(fixture.log('connections')).toEqual(['watching']);
  });

  await test.step('set-up tests the connection with no code, and the same observer sees that', async () => {
    server.will({ status: 401 }, 'OK');
    await workbench.runCommand('Peruse: Set Up Tutor');
    await quickInput.pick('Another address');
    for (const key of ['mistyped', KEY]) {
      await quickInput.submit(server.url, 'base address');
      await quickInput.submit(key, 'API key');
      await quickInput.pick('tiny-7b');
      if (key !== KEY)
        await workbench.notification('did not accept').getByRole('button', { name: 'Go Back' }).click();
    }
    await expect(workbench.notification('tiny-7b answered')).toBeVisible();
    await workbench.runCommand('Notifications: Clear All Notifications');
    expect(JSON.stringify(server.requests)).not.toContain('worker');
    expect(fixture.log('connections')).toContain(new URL(server.url).host);
  });

  await test.step('refused consent sends nothing, and keeps what is typed', async () => {
    await panel.ask();
    await panel.box('Your answer').fill('Half a thought');
    await panel.button('Deeper question').click();
    await expect(dialog).toContainText(`tiny-7b at ${server.url}`);
    await expect(dialog).toContainText('the selected lines, their function');
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(panel.root).toContainText('Nothing was sent');
    await expect(panel.box('Your answer')).toHaveValue('Half a thought');
    expect(server.requests).toHaveLength(2);
  });

  await test.step('a deeper question names its model, and one on an invented name is dropped', async () => {
    server.will(questions('Why is `retry_budget` reset?', QUESTION));
    await panel.button('Deeper question').click();
    await dialog.getByRole('button', { name: 'Send' }).click();
    await expect(panel.root.locator('.heading')).toContainText(
      /sleep even after its last try.*Question by tiny-7b/,
    );
    expect(server.data.earlier).toMatchObject([{ answer: 'To stay under the ban.', rating: 'solid' }]);
    expect(server.requests.at(-1)?.headers.authorization).toBe(`Bearer ${KEY}`);
    await expect(panel.button('Ask the tutor')).toHaveCount(0);
    await panel.answer(ANSWER);
    expect(server.requests).toHaveLength(3);
  });

  await test.step('each failure ends in a plain message, with the answer intact', async () => {
    const failures: [string, offersSetUp: boolean, ...Reply[]][] = [
      ['did not accept the API key (401)', true, { status: 401 }],
      ['has no model named tiny-7b', true, { status: 404 }],
      ['is limiting requests', false, { status: 429 }],
      ['had a server error: 503', false, { status: 503 }],
      ['was cut off', false, { text: '{"right": [', end: 'cut' }],
      ['twice sent a reply that Peruse cannot read', true, 'Great answer!', 'Truly great!'],
    ];
    for (const [message, offersSetUp, ...replies] of failures) {
      const before = server.requests.length;
      server.will(...replies);
      await panel.expectFailure(message);
      await expect(panel.button('Change the model or key')).toHaveCount(offersSetUp ? 1 : 0);
      expect(server.requests.length - before).toBe(replies.length);
    }
    server.will({ text: '', end: 'stall' });
    await panel.expectStall();
  });

  await test.step('Cancel hangs up', async () => {
    const before = server.requests.length;
    server.will({ text: '', end: 'stall' });
    await panel.cancelOnce(() => server.requests.length > before);
    await expect.poll(() => server.requests.at(-1)?.isClosed).toBe(true);
  });

  await test.step('a repaired reply shows checked feedback, with no reasoning and no markup', async () => {
    const text = feedback({ missing: [MISSING, { ...MISSING, text: MARKUP }], followUp: FOLLOW_UP });
    server.will('Well done!', { reasoning: 'Secret doubts.', text });
    await panel.button('Ask the tutor').click();
    await expect(panel.tutor).toContainText(/Feedback by tiny-7b.*Suggests ⚠️ Shallow.*range\(MAX_TRIES\)/);
    await expect(panel.tutor).toContainText('<img src=x> ![i](x.png) [go](command:');
    await expect(panel.tutor.locator('img, a')).toHaveCount(0);
    await expect(panel.root).not.toContainText('Secret');
    await expectInSight(
      workbench,
      panel.root.getByRole('heading', { level: 1 }),
      panel.root.locator('blockquote').first(),
      panel.tutor.locator('li').first(),
      panel.button(/^Solid/),
    );
    await workbench.screenshot(test.info().outputPath('feedback.png'));
    expect(await faultsOf(panel.root)).toEqual([]);
    await panel.tutor.getByRole('button', { name: 'line 10' }).click();
    await expect.poll(() => workbench.editor.cursorLine()).toBe(10);
  });

  await test.step('a follow-up’s answer outlasts a failure and a reload, and an invented quote is marked', async () => {
    server.will({ status: 500 }, FENCED, analogy());
    const box = panel.box('Your answer to the follow-up');
    await box.fill('Only that it failed.');
    await box.press('Control+Enter');
    await expect(panel.problem).toContainText('had a server error');
    await workbench.reload();
    await expect(box).toHaveValue('Only that it failed.');
    await panel.button('Reply').click();
    await panel.expectInventedQuoteMarked();
    expect(server.requests.at(-1)?.headers.authorization).toBe(`Bearer ${KEY}`);
    await panel.button('Give me an analogy').press('a');
    await expect(panel.tutor).toContainText(/Analogy by tiny-7b.*fourth wrong PIN/);
  });

  await test.step('the reader decides, and the journal and the note keep the two voices apart', async () => {
    await panel.rate('Solid');
    expect(eventsOf(workbench, 'card').at(-1)).toMatchObject({
      question: QUESTION,
      model: 'tiny-7b',
    });
    expect(eventsOf(workbench, 'attempt').at(-1)).toMatchObject({
      score: 2,
      answer: ANSWER,
      followUpAnswers: ['Only that it failed.'],
      tutor: { feedback: [{ model: 'tiny-7b', suggested: 1 }, { model: 'tiny-7b' }] },
    });
    expect(written(workbench, 'notes')).toContain('**Feedback by the model `tiny-7b`**');
    expect(written(workbench, 'journal') + workbench.logs()).not.toMatch(new RegExp(`Secret|${KEY}`));
  });

  await test.step('another address is asked about again, and is not given the key', async () => {
    other.will({ status: 401 });
    await workbench.updateSettings({ 'peruse.tutor.endpoint': other.url });
    await panel.button('Deeper question').click();
    await expect(dialog).toContainText(other.url);
    await dialog.getByRole('button', { name: 'Send' }).click();
    await expect(panel.problem).toContainText('needs an API key');
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});

test('a model in the editor tutors through the panel, once the workspace is trusted', async ({
  launch,
  fixture,
}) => {
  const { version } = await installEditor();
  const isTooOld = Number(version.split('.')[1]) < 104;
  if (isTooOld)
    console.log(`Skipped: an extension can provide a model from VS Code 1.104, and this is ${version}.`);
  test.skip(isTooOld, 'An extension can provide a model only from VS Code 1.104.');

  const workbench = await launch({
    ...fixture.options,
    files: { 'worker.py': WORKER },
    settings: { 'peruse.tutor.provider': 'editor', 'peruse.tutor.model': 'scripted/retired' },
    trusted: false,
  });
  const panel = new Panel(workbench);

  await test.step('in an untrusted workspace it stays off, and the panel says why', async () => {
    await panel.ask();
    await panel.answer(ANSWER);
    await expect(panel.root).toContainText('The tutor stays off until you trust this workspace.');
    await expect(panel.button('Ask the tutor')).toHaveCount(0);
    await workbench.runCommand('Peruse: Ask the Tutor About My Answer');
    await expect(workbench.notification('The tutor stays off')).toBeVisible();

    await workbench.runCommand('Workspaces: Manage Workspace Trust');
    await workbench.page
      .getByRole('button', { name: /^Trust\b/ })
      .first()
      .click();
    await expect(workbench.statusItem('Restricted Mode')).toHaveCount(0);
    await workbench.runCommand('View: Close All Editors');
  });

  await test.step('a missing model is named, and set-up finds the one that is there', async () => {
    await panel.expectFailure('The model retired is not available');
    fixture.will({ text: 'OK' });
    await workbench.runCommand('Peruse: Set Up Tutor');
    await workbench.quickInput.pick('Socrates');
    await expect(workbench.notification('Socrates answered')).toBeVisible();
    fixture.will({ error: 'NoPermissions' });
    await panel.button('Ask the tutor').click();
    await expect(workbench.dialog).toContainText('Socrates, through the editor’s “scripted” provider');
    expect(fixture.log('requests')).toHaveLength(1);
    await workbench.dialog.getByRole('button', { name: 'Send' }).click();
    await expect(panel.problem).toContainText('not given permission to use Socrates');
  });

  await test.step('each failure ends in a plain message, with the answer intact', async () => {
    const failures: [string, ...object[]][] = [
      ['is limiting requests', { error: 'Blocked' }],
      ['Socrates failed: Connection lost', { text: '{"right": [', error: 'Connection lost' }],
      ['twice sent a reply that Peruse cannot read', { text: 'Great answer!' }, { text: '' }],
    ];
    for (const [message, ...replies] of failures) {
      fixture.will(...replies);
      await panel.expectFailure(message);
    }
    fixture.will({ stalls: true });
    await panel.expectStall();

    const before = fixture.log('requests').length;
    fixture.will({ stalls: true });
    await panel.cancelOnce(() => fixture.log('requests').length > before);
  });

  await test.step('feedback in a fence is read and checked, and a deeper question follows', async () => {
    fixture.will({ text: FENCED }, { text: questions(QUESTION) });
    await panel.button('Ask the tutor').click();
    await panel.expectInventedQuoteMarked();
    await expect(panel.tutor).toContainText(/Feedback by Socrates.*No rating is suggested/);
    expect(fixture.log('requests').at(-1)).toEqual({
      messages: [expect.stringContaining('strict tutor'), expect.stringContaining(ANSWER)],
      tools: [],
    });
    await panel.rate('Shallow');
    expect(written(workbench, 'notes')).toContain('**Feedback by the model `Socrates`**');
    await panel.button('Deeper question').click();
    await expect(panel.root).toContainText('Question by Socrates');
  });

  await test.step('turning it off takes it out of the panel', async () => {
    await expect(panel.button('Deeper question')).toBeVisible();
    await workbench.runCommand('Peruse: Turn Off Tutor and Forget Its Key');
    await expect(panel.button('Deeper question')).toHaveCount(0);
  });
});

async function serving(use: (server: ChatServer) => Promise<void>): Promise<void> {
  const server = await ChatServer.start();
  await use(server);
  server.close();
}

function written(workbench: Workbench, kind: 'journal' | 'notes'): string {
  const folder = workbench.path(`.peruse/${kind}`);
  const names = readdirSync(folder).filter((name) => /\.(jsonl|md)$/.test(name));
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
}
