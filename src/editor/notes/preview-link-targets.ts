import * as vscode from 'vscode';
import type { AnchoredLink } from '../../core/notes/anchored-links';
import { codeHref } from '../../core/notes/code-link';
import { Refresher } from '../common/background-refresher';
import { refreshOnChange } from '../workspace/refresh-on-change';
import type { RootFile, Studies } from '../workspace/studies';

const REDRAW = { tries: 3, milliseconds: 1000 };

/** Where a link that a note has on this line leads today. Undefined leaves it as it is. */
export type Relink = (note: vscode.Uri, line: number, href: string) => string | undefined;

/**
 * Leads the links of a note's preview to where their code is now. The preview cannot wait for that, so it is drawn
 * with what is known, and again if a link turns out to lead elsewhere.
 */
export function registerPreviewLinks(studies: Studies): vscode.Disposable & { readonly relink: Relink } {
  /** By note, and then by line and link. */
  const previewed = new Map<string, ReadonlyMap<string, string>>();
  /** How often a note whose links have moved may still be asked to be drawn again. */
  const undrawn = new Map<string, number>();
  // A preview drops the request if it has an update of its own waiting.
  const redraw: Refresher = new Refresher(async () => {
    for (const [id, tries] of undrawn)
      if (tries > 0) undrawn.set(id, tries - 1);
      else undrawn.delete(id);
    if (undrawn.size === 0) return;
    await vscode.commands.executeCommand('markdown.preview.refresh');
    redraw.afterQuiet(REDRAW.milliseconds);
  });
  const refresher = refreshOnChange(studies, async () => {
    for (const [id, known] of previewed) {
      // The editor closes the text of a note that only a preview shows, so it is read from the disk then.
      const file = studies.find(vscode.Uri.parse(id));
      const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === id);
      const text = file && (document?.getText() ?? (await file.root.study.sources.find(file.path))?.text);
      if (!file || !text) {
        previewed.delete(id);
        continue;
      }
      const links = file.root.study.notes.linksIn(file.path, text);
      // Links into files that are only quoted need git, which must not hold up the entries' own on the first drawing.
      const own = links.filter(({ anchor }) => 'snapshot' in anchor);
      for (const batch of known.size === 0 ? [own, links] : [links]) {
        const moved = await movedLinks(file, batch);
        if (JSON.stringify([...moved]) === JSON.stringify([...(previewed.get(id) ?? [])])) continue;
        previewed.set(id, moved);
        undrawn.set(id, REDRAW.tries);
        await redraw.now();
      }
    }
  }).owning(redraw);
  return {
    dispose: () => refresher.dispose(),
    relink(note, line, href) {
      const id = note.toString();
      undrawn.delete(id);
      if (!previewed.has(id)) {
        previewed.set(id, new Map());
        void refresher.now();
      }
      return previewed.get(id)?.get(keyOf(line, href));
    },
  };
}

async function movedLinks(
  { root, path }: RootFile,
  links: readonly AnchoredLink[],
): Promise<Map<string, string>> {
  const { noteLinks, tree } = root.study;
  const moved = new Map<string, string>();
  for (const link of links) {
    const place = await noteLinks.placeOf(link.anchor);
    // Code that is gone has no lines to open, and those with its numbers are something else.
    const now = place ? codeHref(path, tree.seenFrom(path, place.path), place.range) : '';
    if (now !== link.href) moved.set(keyOf(link.line, link.href), now);
  }
  return moved;
}

/** The preview encodes letters that a note leaves as they are. */
function keyOf(line: number, href: string): string {
  return `${line} ${new URL(href, 'file:///').href}`;
}
