import type MarkdownIt from 'markdown-it';
import type * as vscode from 'vscode';
import { l10n } from '../common/l10n';
import type { Relink } from './preview-link-targets';

export type Renderer = InstanceType<typeof MarkdownIt>;

/** The plug-in for the editor's Markdown preview. It draws each link to lines of code as `relink` says. */
export function withRelinking(markdown: Renderer, relink: Relink): Renderer {
  const { renderer } = markdown;
  const render = renderer.render.bind(renderer);
  renderer.render = (tokens, options, env: { currentDocument?: vscode.Uri } | undefined) => {
    for (const { map, children } of env?.currentDocument ? tokens : []) {
      let line = (map?.[0] ?? 0) + 1;
      for (const token of children ?? []) {
        if (token.type.endsWith('break')) line++;
        // The preview keeps its tokens from one drawing to the next, so the note's own link is kept in them.
        const own = token.type === 'link_open' && (token.attrGet('data-own') ?? token.attrGet('href'));
        if (typeof own !== 'string' || !/^[^:]*#L\d/.test(own) || !env?.currentDocument) continue;
        token.attrSet('data-own', own);
        const href = relink(env.currentDocument, line, own) ?? own;
        token.attrSet('href', href);
        token.attrSet('title', href === '' ? l10n.t('This code is gone.') : '');
        token.attrSet(
          'style',
          href === '' ? 'color: inherit; text-decoration: line-through; cursor: default' : '',
        );
      }
    }
    return render(tokens, options, env);
  };
  return markdown;
}
