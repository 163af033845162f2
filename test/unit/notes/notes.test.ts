import { appendFileSync, existsSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { inline, quote } from '../../../src/core/notes/markdown-escaping';
import { answer, linkedPlaces, passage, Project } from '../study/project';

const markdown = new MarkdownIt({ html: true });
const CODE =
  'def load(key):\n    # Absent means not cached yet.\n    if key not in CACHE:\n        return None\n    return CACHE[key]\n';
const HOSTILE =
  '<img src=x onerror=alert(1)> --> </details>\n```\n# heading\n[run](command:workbench.action.quit) $(bug) \u001b[2J';

const NOT_UTF8 = Buffer.from([0xb1, 0xca]);

const tagsOf = (text: string) => new Set(markdown.render(text).match(/(?<=<)[a-z]\w*/g));

describe('a rating’s entry', () => {
  it.each([
    ['below them', `${CODE}# More\n`, 3, true],
    ['above them', `# More\n${CODE}`, 4, false],
  ])(
    'names the commit only if that has the lines there, with an edit %s',
    async (_, text, start, isNamed) => {
      const project = new Project({ 'a.py': CODE });
      project.write({ 'a.py': text });
      const study = await project.open();
      const prompt = await study.asking.putOwn(await passage(study, 'a.py', start, start + 1), 'Why?');
      const { savedRating } = await study.ratings.rate(
        prompt,
        { score: 2, answer: 'So.' },
        { facts: [] },
        'en',
      );
      expect(savedRating.entry.text.includes('commit')).toBe(isNamed);
    },
  );

  it('holds the question, the lines, the commit, the reader’s words and the folded evidence', async () => {
    const project = new Project({ 'src/cache.py': CODE });
    const study = await project.open();
    const prompt = await study.asking.putOwn(
      await passage(study, 'src/cache.py', 3, 4),
      'Why does `load` return early?',
    );
    const facts = [
      { label: 'Comment', text: 'Absent means not cached yet.', form: 'prose', line: 2 },
    ] as const;
    const response = {
      score: 1,
      answer: 'It is a miss.\nSo it stops.',
      correction: 'None means a miss.',
      check: 'Ran it.',
    } as const;
    const { savedRating } = await study.ratings.rate(prompt, response, { facts }, 'en');

    expect(savedRating.entry.note).toBe('.peruse/notes/2026-03-02-cache.py.md');
    expect(project.read(savedRating.entry.note).replace(project.git('rev-parse', 'HEAD').slice(0, 7), 'HEAD'))
      .toMatchInlineSnapshot(`
        "# 2026-03-02 · \`src/cache.py\`

        _These notes are private and stay out of git. To keep them somewhere else, run “Peruse: Manage Data”._

        ## ⚠️ \`load\`

        [\`cache.py:3-4\`](../../src/cache.py#L3-L4)

        \`\`\`py
        if key not in CACHE:
            return None
        \`\`\`

        Why does \`load\` return early?

        **My answer**

        > It is a miss.  
        > So it stops.

        **My correction**

        > None means a miss.

        **How I checked**

        > Ran it.

        **Rating** ⚠️ shallow · 10:00 · next review 2026-03-03 · commit HEAD

        <details>
        <summary>Evidence, collected by Peruse</summary>

        - Comment · [\`cache.py:2\`](../../src/cache.py#L2)

          Absent means not cached yet.

        </details>
        "
      `);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  it('is in Chinese for a reader who chose that', async () => {
    const project = new Project({ 'a.py': CODE });
    const study = await project.open();
    const prompt = await study.asking.putOwn(await passage(study, 'a.py', 3, 4), '为什么提前返回？');
    const { savedRating } = await study.ratings.rate(
      prompt,
      { score: 2, answer: '缓存未命中' },
      { facts: [] },
      'zh',
    );

    expect(project.read(savedRating.entry.note)).toMatch(
      /\*\*我的回答\*\*\n\n> 缓存未命中\n\n\*\*自评\*\* ✅ 扎实 · 10:00 · 下次复习 2026-03-03/,
    );
  });

  it('keeps markup and terminal escapes as text, wherever they come from', async () => {
    const project = new Project({ 'a.py': 'text = """\n````\n</details>\n"""\n' });
    const study = await project.open();
    const prompt = await study.asking.putOwn(await passage(study, 'a.py'), HOSTILE);
    const facts = (['prose', 'code'] as const).map((form) => ({ label: HOSTILE, text: HOSTILE, form }));
    const response = { score: 2, answer: HOSTILE, correction: `  ${HOSTILE}`, check: HOSTILE } as const;
    const { savedRating } = await study.ratings.rate(prompt, response, { facts, experiment: HOSTILE }, 'en');
    const html = markdown.render(project.read(savedRating.entry.note));

    expect(html).not.toMatch(/<img|href="command/);
    expect(html).not.toContain('\u001b');
    expect([/<h1>/g, /<h2>/g, /<blockquote>/g, /<\/details>/g].map((tag) => html.match(tag)?.length)).toEqual(
      [1, 1, 3, 1],
    );
  });
});

describe('Markdown made from any text', () => {
  const pieces = [...'\\`*_[]()<>&~|#!-+=.:\n\t a1', '```', '    ', '__', '**', '1. ', '&amp;', '---', '中'];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));

  it('has no structure but code', () => {
    fc.assert(
      fc.property(text, (typed) => {
        const tags = [...tagsOf(`${inline(typed)}\n\n${quote(typed)}`)];
        expect(tags.filter((tag) => !['p', 'br', 'code', 'pre', 'blockquote'].includes(tag))).toEqual([]);
      }),
      { seed: 7, numRuns: 5000 },
    );
  });

  it('loses no character of a heading', () => {
    fc.assert(
      fc.property(text, (typed) => {
        const rendered = markdown.utils.unescapeAll(
          markdown
            .render(`## ${inline(typed)}`)
            .replace(/<\/?\w+>/g, '')
            .replaceAll('\\', '\\\\'),
        );
        expect(rendered.replace(/[\s`]/g, '')).toBe(typed.replace(/[\s`]/g, ''));
      }),
      { seed: 7, numRuns: 5000 },
    );
  });
});

describe('notes', () => {
  it('are one file for each day and source file, and only the first says that they are private', async () => {
    const project = new Project({ 'a/_base.py': CODE, 'b/_base.py': CODE });
    const study = await project.open();
    for (const path of ['a/_base.py', 'b/_base.py', 'a/_base.py']) await answer(study, path, 3, 4);
    const notes = await study.notes.today();

    expect(notes).toEqual(['.peruse/notes/2026-03-02-_base.py.md', '.peruse/notes/2026-03-02-b-_base.py.md']);
    expect(notes.map((note) => project.read(note).match(/^## /gm)?.length)).toEqual([2, 1]);
    expect(notes.map((note) => project.read(note).includes('private'))).toEqual([true, false]);
  });

  it.each([
    [
      'reworded',
      (project: Project, note: string) =>
        project.write({ [note]: project.read(note).replace('Because.', 'Since.') }),
    ],
    [
      'written under',
      (project: Project, note: string) => appendFileSync(project.file(note), '\nA thought of mine.\n'),
    ],
  ])('keep an entry through an undo if the reader has %s it', async (_, edit) => {
    const project = new Project({ 'a.py': CODE });
    const study = await project.open();
    const { savedRating } = await answer(study, 'a.py', 3, 4);
    edit(project, savedRating.entry.note);
    const edited = project.read(savedRating.entry.note);

    expect(await study.ratings.undo(savedRating)).toBe(false);
    expect(project.read(savedRating.entry.note)).toBe(edited);
  });

  it('do not stop an undo when they cannot be edited', async () => {
    const project = new Project({ 'a.py': CODE }, { git: false });
    const study = await project.open();
    const { savedRating } = await answer(study, 'a.py', 3, 4);
    appendFileSync(project.file(savedRating.entry.note), NOT_UTF8);

    expect(await study.ratings.undo(savedRating)).toBe(false);
    expect(study.cards.all()).toEqual([]);
  });

  it('take a link to write under, which makes no card and follows its code', async () => {
    const project = new Project({ 'a.py': CODE });
    const study = await project.open();
    const { note } = await study.notes.startOn(await passage(study, 'a.py', 3, 4), 'en');
    project.write({ 'a.py': `import os\n${CODE}` });

    expect(study.cards.all()).toEqual([]);
    expect(await linkedPlaces(project, await project.open(), note)).toMatchObject([
      { range: { start: 4, end: 5 } },
    ]);
  });

  it('count the lines of each link in the text of its own entry', async () => {
    const project = new Project({ 'a.py': CODE });
    const facts = [{ label: 'Comment', text: 'Absent', form: 'prose', line: 2 }] as const;
    for (const text of [CODE, `import os\nimport re\n${CODE}`]) {
      project.write({ 'a.py': text });
      const study = await project.open();
      const prompt = await study.asking.putOwn(await passage(study, 'a.py', 3, 4), 'Why?');
      await study.ratings.rate(prompt, { score: 2, answer: 'So.' }, { facts }, 'en');
    }
    const places = await linkedPlaces(project, await project.open(), '.peruse/notes/2026-03-02-a.py.md');

    expect(places).toMatchObject([5, 4, 3, 2].map((start) => ({ range: { start } })));
  });

  it('follow a link into a file that is only quoted through later commits', async () => {
    const tests =
      'def test_one():\n    assert load(1) == 1\n\ndef test_none():\n    assert load(None) is None\n';
    const project = new Project({ 'a.py': CODE, 'test_a.py': tests });
    const study = await project.open();
    const facts = [2, 5].map(
      (line) => ({ label: 'Test', text: '', form: 'code', path: 'test_a.py', line }) as const,
    );
    const prompt = await study.asking.putOwn(await passage(study, 'a.py', 3, 4), 'Why?');
    const { savedRating } = await study.ratings.rate(prompt, { score: 2, answer: 'So.' }, { facts }, 'en');
    project.commit('Tidy the tests', { 'test_a.py': tests.slice(tests.indexOf('def test_none')) });

    const [, ...places] = await linkedPlaces(project, await project.open(), savedRating.entry.note);
    expect(places).toEqual([undefined, { path: 'test_a.py', range: { start: 2, end: 2 } }]);
  });

  it('keep their links when the quoted code looks like a heading', async () => {
    const project = new Project({ 'a.sh': 'set -e\n## Build\nmake all\n' }, { git: false });
    const study = await project.open();
    const prompt = await study.asking.putOwn(await passage(study, 'a.sh', 2, 3), 'Why?');
    const facts = [{ label: 'Option', text: 'set -e', form: 'code', line: 1 }] as const;
    const { savedRating } = await study.ratings.rate(prompt, { score: 2, answer: 'So.' }, { facts }, 'en');

    expect(await linkedPlaces(project, study, savedRating.entry.note)).toMatchObject(
      [2, 1].map((start) => ({ range: { start } })),
    );
  });

  it('can be moved, with links that still work, and later ones go there too', async () => {
    const project = new Project({ 'a.py': CODE });
    const study = await project.open();
    const { note } = (await answer(study, 'a.py', 3, 4)).savedRating.entry;
    const undone = await answer(study, 'a.py', 1, 2);
    await study.notes.move('.peruse/notes', 'docs/notes/mine');
    expect(await study.ratings.undo(undone.savedRating)).toBe(true);
    const moved = (await answer(await project.open(), 'a.py', 5, 5)).savedRating.entry.note;

    expect([existsSync(project.file(note)), moved]).toEqual([false, 'docs/notes/mine/2026-03-02-a.py.md']);
    expect(project.read(moved).match(/\]\(.*?\)/g)).toEqual([
      '](../../../a.py#L3-L4)',
      '](../../../a.py#L5)',
    ]);
    expect(project.read(moved)).not.toContain('private');
    await study.targets.track('.');
    expect(
      (await study.targets.files()).filter((path) => path.endsWith('.md')),
      'notes are nothing to read',
    ).toEqual([]);
    expect(project.git('check-attr', 'merge', moved)).toContain('union');
  });
});

describe('moving notes', () => {
  const NAME = '2026-03-02-a.py.md';

  async function noted(notesFolder: string) {
    const project = new Project({ 'src/a.py': CODE }, { git: false });
    const study = await project.open();
    await study.notes.move('.peruse/notes', notesFolder);
    await answer(study, 'src/a.py', 3, 4);
    return { project, study };
  }

  // On a disk that ignores case, `Notes` is such a name for `notes`.
  it('loses none if the new folder is the old one by another name', async () => {
    const { project, study } = await noted('notes');
    const note = project.read(`notes/${NAME}`);
    symlinkSync(project.file('notes'), project.file('alias'), 'junction');
    await study.notes.move('notes', 'alias');
    expect(project.read(`alias/${NAME}`)).toBe(note);
  });

  it('adds to a note of the same name, but not to a copy', async () => {
    const { project, study } = await noted('notes');
    const note = project.read(`notes/${NAME}`);
    project.write({ [`copy/${NAME}`]: note, [`other/${NAME}`]: 'Mine.\n' });
    await study.notes.move('notes', 'copy');
    await study.notes.move('copy', 'other');
    expect(project.read(`other/${NAME}`)).toBe(`Mine.\n\n${note}`);
  });

  it('moves none if one cannot be read', async () => {
    const { project, study } = await noted('notes');
    project.write({ 'notes/2026-03-03-b.py.md': NOT_UTF8 });
    await expect(study.notes.move('notes', 'other')).rejects.toThrow('2026-03-03-b.py.md');
    expect(await study.notes.today()).toEqual([`notes/${NAME}`]);
  });

  it('mends the links to code that lay in the notes’ own folder', async () => {
    const { project, study } = await noted('src');
    await study.notes.move('src', 'notes');
    expect(project.read(`notes/${NAME}`)).toContain('](../src/a.py#L3-L4)');
  });
});

describe('a minified line', () => {
  it('is clipped in the note and in the exports', async () => {
    const project = new Project({ 'a.js': `var a=[${'1,'.repeat(150_000)}];\n` }, { git: false });
    const study = await project.open();
    const { savedRating } = await answer(study, 'a.js', 1, 1);
    const texts = [project.read(savedRating.entry.note), await study.exchange.export('anki', 'en')];
    for (const text of texts)
      expect([text.length < 2000, /var a=\[1,1,.*…/.test(text)]).toEqual([true, true]);
  });
});
