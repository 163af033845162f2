import type * as vscode from 'vscode';
import { start, type Features } from './features';
import { withRelinking, type Renderer } from './notes/preview-plugin';

let features: Features | undefined;

export function activate(context: vscode.ExtensionContext): {
  extendMarkdownIt: (markdown: Renderer) => Renderer;
} {
  const { relink } = (features = start(context));
  return { extendMarkdownIt: (markdown) => withRelinking(markdown, relink) };
}

export async function deactivate(): Promise<void> {
  await features?.save();
}
