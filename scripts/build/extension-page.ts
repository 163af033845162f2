// The editor's page for an extension follows only web links and its own anchors, and loads pictures only from the web:
// it strips relative paths, `data:`, `file:` and `command:`. So the manual is appended to the README and linked by anchors,
// a link to any other file becomes its text, and a picture from the project is left out.
import { dirname, join } from 'node:path/posix';

/** Takes a path from the project's root. */
type Read = (path: string) => string;

/** Code comes first, so that nothing in it is taken for a heading or a link. */
const SYNTAX =
  /^ *```[^]*?^ *```|(?<ticks>`+).+?\k<ticks>|^(?<level>#+ )(?=(?<title>.+))|(?<bang>!?)\[(?<text>[^[\]]*)\]\((?<target>[^\s)]+)\)/gm;
const WEB = /^https:\/\//;

/** What stands between a README's recording and its first section is for those who have a clone. */
const FOR_A_CLONE = /(?<=^!\[.*\n)[^]*?(?=^## )/m;

/** The README, and then the manual and the translations that it links to, in its order. */
export function detailsPage(read: Read): string {
  const linked = Array.from(read('README.md').matchAll(SYNTAX), ({ groups }) =>
    groups?.target ? resolve('README.md', groups.target).path : '',
  );
  // The first screen may link to any page. The table at the end has the manual's order.
  const inOrder = linked.filter((path, index) => linked.lastIndexOf(path) === index);
  const named = (pattern: RegExp): string[] => inOrder.filter((path) => pattern.test(path));
  return onePage(['README.md', ...named(/^docs\/.+\.md$/), ...named(/^README\..+\.md$/)], (path) =>
    path.startsWith('README') ? read(path).replace(FOR_A_CLONE, '') : read(path),
  );
}

export function changelogPage(read: Read): string {
  return onePage(['CHANGELOG.md'], read);
}

/** A heading's anchor, as a git host makes it. */
export function slugOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

/** Where a relative link in the page at `from` leads. `slug` is empty for the top. */
export function resolve(from: string, target: string): { path: string; slug: string } {
  const [file, slug = ''] = decodeURI(target).split('#');
  return { path: file ? join(dirname(from), file) : from, slug };
}

function onePage(paths: readonly string[], read: Read): string {
  // The dot keeps these apart from the ids that the editor gives to headings.
  const idOf = (path: string, slug: string): string => `${slugOf(path)}.${slug}`;
  const convert = (from: string): string => {
    const anchor = (slug: string): string => `<a id="${idOf(from, slug)}"></a>`;
    return read(from).replace(SYNTAX, (whole, ...rest) => {
      const { level = '', title, bang, text = '', target } = rest.at(-1) as Partial<Record<string, string>>;
      if (title) return level + anchor(level === '# ' ? '' : slugOf(title));
      if (!target || WEB.test(target)) return whole;
      if (bang) return '';
      const { path, slug } = resolve(from, target);
      return paths.includes(path) ? `[${text}](#${idOf(path, slug)})` : text;
    });
  };
  return paths.map(convert).join('\n');
}
