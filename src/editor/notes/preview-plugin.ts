import type MarkdownIt from 'markdown-it';
import type * as vscode from 'vscode';
import type { Relink } from './preview-link-targets';

export type Renderer = InstanceType<typeof MarkdownIt>;

type Environment = { currentDocument?: vscode.Uri; [other: string]: unknown } | undefined;

/** The fragment that opens a preview at the heading on this line. A heading's own id differs between editors. */
export function headingId(line: number): string {
  return `peruse-entry-${line}`;
}

/**
 * The plug-in for the editor's Markdown preview. It draws each link to lines of code as `relink` says, and marks the
 * heading at which a note is opened.
 */
export function withRelinking(markdown: Renderer, relink: Relink): Renderer {
  const { renderer } = markdown;
  const drawHeading = renderer.rules.heading_open;
  renderer.rules.heading_open = (tokens, at, options, env: Environment, self) => {
    const above = tokens[at]?.map?.[0] ?? 0;
    const id = headingId(above + 1);
    const mark =
      env?.currentDocument?.fragment === id
        ? `<div id="${id}" class="code-line" data-line="${above}"></div>`
        : '';
    return mark + (drawHeading?.(tokens, at, options, env, self) ?? self.renderToken(tokens, at, options));
  };
  const render = renderer.render.bind(renderer);
  renderer.render = (tokens, options, env: Environment) => {
    for (const { map, children } of env?.currentDocument ? tokens : []) {
      let line = (map?.[0] ?? 0) + 1;
      for (const token of children ?? []) {
        if (token.type.endsWith('break')) line++;
        // The preview keeps its tokens from one drawing to the next, so the note's own link is kept in them.
        const own = token.type === 'link_open' && (token.attrGet('data-own') ?? token.attrGet('href'));
        if (typeof own !== 'string' || !/^[^:]*#L\d/.test(own) || !env?.currentDocument) continue;
        token.attrSet('data-own', own);
        token.attrSet('href', relink(env.currentDocument, line, own) ?? own);
      }
    }
    return render(tokens, options, env);
  };
  return markdown;
}
