import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { changelogPage, detailsPage, resolve, slugOf } from '../../../scripts/build/extension-page';
import { root } from '../../../scripts/folders';

const markdown = new MarkdownIt({ html: true });
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const MANUAL = readdirSync(join(root, 'docs')).map((name) => `docs/${name}`);

function attributes(text: string, names: string): string[] {
  const pattern = new RegExp(`<\\w+ [^>]*?\\b(?:${names})="([^"]*)"`, 'g');
  return Array.from(markdown.render(text).matchAll(pattern), ([, value]) => decodeURI(value!));
}

const localTargets = (text: string) =>
  attributes(text, 'href|src').filter((target) => !target.startsWith('https://'));

function headings(path: string): string[] {
  const tokens = markdown.parse(read(path), {});
  return tokens.filter((_, at) => tokens[at - 1]?.type === 'heading_open').map(({ content }) => content);
}

it.each(['README.md', 'README.zh-CN.md', 'CHANGELOG.md', ...MANUAL])(
  'each link and picture in %s leads to a file, and to a heading in it',
  (page) => {
    const dead = localTargets(read(page)).filter((target) => {
      const { path, slug } = resolve(page, target);
      return !existsSync(join(root, path)) || (slug && !headings(path).map(slugOf).includes(slug));
    });
    expect(dead).toEqual([]);
  },
);

describe('the extension’s page', () => {
  it.each([detailsPage, changelogPage])('%o leads only to the web and to its own anchors', (make) => {
    const page = make(read);
    const anchors = attributes(page, 'id').map((id) => `#${id}`);
    expect(localTargets(page).filter((target) => !anchors.includes(target))).toEqual([]);
  });

  it('says how to install before any command for a clone', () => {
    expect(/^## .*|npm \w+/m.exec(detailsPage(read))?.[0]).toMatch(/Install$/);
  });

  it('shows the recording once the README gives it a web address', () => {
    const hosted = (path: string) => read(path).replace('](media/', '](https://example.org/media/');
    expect(attributes(detailsPage(hosted), 'src')).toContain(
      'https://example.org/media/screenshots/tour.gif',
    );
  });

  it('holds the whole manual', () => {
    const page = detailsPage(read);
    expect(MANUAL.filter((path) => !page.includes(`# <a id="${slugOf(path)}."></a>`))).toEqual([]);
  });

  it('turns links into anchors or text, drops pictures, and leaves code alone', () => {
    const code = '`a[0](b)`\n\n```sh\n# a[0](b)\n```\n';
    const files: Record<string, string> = {
      'README.md':
        '# A\n[中](README.zh.md) [`c`](docs/c.md#the-end)![A tour](tour.gif) [b](docs/b.md) [c](docs/c.md)\n',
      'README.zh.md': '# 中\n',
      'docs/b.md': `# B\n[code](../src/b.ts) [web](https://example.org/b)\n${code}`,
      'docs/c.md': '# C\n## The `end`\n[up](#the-end) [home](../README.md)\n',
    };
    expect(detailsPage((path) => files[path]!).split(/\n\n(?=# )/)).toEqual([
      '# <a id="readmemd."></a>A\n[中](#readmezhmd.) [`c`](#docscmd.the-end) [b](#docsbmd.) [c](#docscmd.)',
      `# <a id="docsbmd."></a>B\ncode [web](https://example.org/b)\n${code.trim()}`,
      '# <a id="docscmd."></a>C\n## <a id="docscmd.the-end"></a>The `end`\n[up](#docscmd.the-end) [home](#readmemd.)',
      '# <a id="readmezhmd."></a>中\n',
    ]);
  });
});
