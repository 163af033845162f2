import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { answer, passage, Project } from '../study/project';

const CODE = 'def render(page):\n    return "<b>" + page.text + "``` -->"\n';
const HOSTILE = '<script>alert("x")</script> ``` --> </details>\t\x1b[2J\x9b [sound:a.mp3]\n# two & three';

async function studyWithCard(question: string, answer: string) {
  const project = new Project({ 'a.py': CODE }, { git: false });
  const study = await project.open();
  await study.cards.add({ id: 'one', question, answer, about: await passage(study, 'a.py') });
  return { project, study };
}

function ankiRows(text: string): string[][] {
  const rows = text.trimEnd().split('\n').slice(5);
  return rows.map((row) => row.split('\t').map((field) => /^"(.*)"$/.exec(field)![1]!.replaceAll('""', '"')));
}

describe('the Anki export', () => {
  it('has the headers first, and then a GUID, a front, a back and tags for each card', async () => {
    const { study } = await studyWithCard('Why `render`?', 'It "joins".\nOnce.');
    const text = await study.exchange.export('anki', 'en');
    expect(text).toMatch(/^#separator:Tab\n#html:true\n#deck:Peruse\n#guid column:1\n#tags column:4\n"/);
    expect(ankiRows(text)).toEqual([
      [
        expect.stringMatching(/^peruse-[0-9a-f]+$/),
        expect.stringMatching(/^Why <code>render<\/code>\?<br><small>a\.py:1-2<\/small><pre.*>def render/),
        'It "joins".<br>Once.',
        'peruse peruse::own',
      ],
    ]);
  });

  it('keeps a GUID through rewording and moved code, and leaves removed cards out', async () => {
    const { project, study } = await studyWithCard('Why?', 'Because.');
    await study.cards.add({ id: 'two', question: 'And?' });
    const [first, second] = ankiRows(await study.exchange.export('anki', 'en')).map(([guid]) => guid);
    await study.cards.reword('one', 'Why really?');
    await study.cards.remove('two');
    project.write({ 'a.py': `import os\n${CODE}` });
    const later = ankiRows(await (await project.open()).exchange.export('anki', 'en'));
    expect(first).not.toBe(second);
    expect(later).toEqual([[first, expect.stringContaining('a.py:2-3'), 'Because.', expect.anything()]]);
  });

  it('lets no text become markup, another field or another row', async () => {
    const { study } = await studyWithCard(HOSTILE, HOSTILE);
    const rows = ankiRows(await study.exchange.export('anki', 'en'));
    expect(rows.map((row) => row.length)).toEqual([4]);
    const text = rows
      .flat()
      .join()
      .replace(/<\/?(br|small|code|pre)( style="[^"]*")?>/g, '');
    expect(text).not.toMatch(/[<>\p{Cc}]|\[sound:/u);
    expect(text).toContain('&lt;script&gt;alert("x")');
  });
});

describe('the Markdown self-test', () => {
  const render = (text: string) => new MarkdownIt({ html: true }).render(text);

  it('shows the question and the code, and folds the answer away', async () => {
    const { study } = await studyWithCard('为什么？', '因为。');
    const [shown, folded] = render(await study.exchange.export('markdown', 'zh')).split('<details>');
    expect(shown).toMatch(/<h1>自测<\/h1>.*<h2>1\. 为什么？<\/h2>.*def render/s);
    expect(shown).not.toContain('因为。');
    expect(folded).toMatch(/因为。.*<\/details>/s);
  });

  it('lets no text become markup', async () => {
    const { study } = await studyWithCard(HOSTILE, HOSTILE);
    const html = render(await study.exchange.export('markdown', 'en'));
    expect(html.match(/<(script|b|h\d|pre|\/details)\b/g)).toEqual(['<h1', '<h2', '<pre', '</details']);
    expect(html).toContain('&lt;script&gt;');
    expect(html).not.toMatch(/[^\P{Cc}\n\t]/u);
  });
});

it.each(['anki', 'markdown'] as const)(
  'the %s export teaches no answer that was rated ❌',
  async (format) => {
    const study = await new Project({ 'a.py': CODE }, { git: false }).open();
    await answer(study, 'a.py', 1, 1, 0, 'A wrong guess.');
    await answer(study, 'a.py', 2, 2, 1, 'A fair guess.');
    expect((await study.exchange.export(format, 'en')).match(/A \w+ guess|No written answer/g)).toEqual([
      'No written answer',
      'A fair guess',
    ]);
  },
);

describe('the JSON export', () => {
  it('keeps text exactly, yet holds no raw control character', async () => {
    const { study } = await studyWithCard(HOSTILE, HOSTILE);
    const text = await study.exchange.export('json', 'en');
    expect(JSON.parse(text).cards).toMatchObject([{ question: HOSTILE, answer: HOSTILE }]);
    expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it('holds the saved code of a card whose code is gone', async () => {
    const { project } = await studyWithCard('Why?', 'Because.');
    project.write({ 'a.py': 'LIMIT = 4\n' });
    const { cards } = JSON.parse(await (await project.open()).exchange.export('json', 'en'));
    expect(cards).toMatchObject([{ location: 'missing', path: 'a.py', start: null, code: CODE.trimEnd() }]);
  });
});
