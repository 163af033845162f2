import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { StateMap, StateUse } from '../../core/questions/state-map';
import { Refusal } from '../../core/refusal';
import { registerCommands } from '../common/commands';
import { wholeLines } from '../common/line-numbers';
import { withoutIcons } from '../common/escape-text';
import { reveal } from '../common/reveal-lines';
import { currentSelection, type EditorSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';

interface UseItem extends vscode.QuickPickItem {
  readonly line?: number;
}

/** Each member of an enum-like type, with where this file sets it and where it tests it. */
export function registerStateMap(studies: Studies): vscode.Disposable {
  return registerCommands({
    async showStateMap() {
      const pointed = await currentSelection(studies);
      const maps = await pointed.root.study.outlines.analyze(pointed.source, 'stateMaps');
      if (maps.length === 0)
        throw new Refusal(
          '{0} neither sets nor tests the members of an enum-like type.',
          basename(pointed.source.path),
        );
      const map = await meantMap(maps, pointed);
      if (map) await browse(map, pointed.editor);
    },
  });
}

async function meantMap(
  maps: readonly StateMap[],
  { source, cursor }: EditorSelection,
): Promise<StateMap | undefined> {
  const words = new Set(source.lines[cursor - 1]?.split(/[^\p{L}\p{N}_]+/u));
  const named = maps.filter(({ type }) => words.has(type));
  if (named.length === 1 || maps.length === 1) return named[0] ?? maps[0];
  const items = maps.map((map) => ({
    label: withoutIcons(map.type),
    description: withoutIcons(map.members.map(({ name }) => name).join(', ')),
    map,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: l10n.t('Which type?') }))?.map;
}

/** The editor follows the highlighted row, and goes back if the reader picks none. */
async function browse({ type, members }: StateMap, editor: vscode.TextEditor): Promise<void> {
  const items = members.flatMap(({ name, set, tested }): UseItem[] => {
    const row = (icon: string, verb: string) => (use: StateUse) => ({
      label: `$(${icon}) ${withoutIcons(name)}: ${verb}`,
      description: withoutIcons([use.within, l10n.t('line {0}', use.line)].filter(Boolean).join(' · ')),
      detail: withoutIcons(use.text),
      line: use.line,
    });
    const absent = (verb: string): UseItem => ({ label: `$(circle-slash) ${withoutIcons(name)}: ${verb}` });
    return [
      {
        label: l10n.t('{0} set, {1} tested', set.length, tested.length),
        kind: vscode.QuickPickItemKind.Separator,
      },
      ...(set.length > 0
        ? set.map(row('arrow-right', l10n.t('set')))
        : [absent(l10n.t('never set in this file'))]),
      ...(tested.length > 0
        ? tested.map(row('question', l10n.t('tested')))
        : [absent(l10n.t('never tested in this file'))]),
    ];
  });

  const [home] = editor.visibleRanges;
  const tint = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.rangeHighlightBackground'),
  });
  const picked = await vscode.window.showQuickPick(items, {
    title: l10n.t('State map of {0}', type),
    matchOnDescription: true,
    onDidSelectItem({ line }: UseItem) {
      const ranges = line === undefined ? [] : [wholeLines({ start: line, end: line })];
      editor.setDecorations(tint, ranges);
      if (ranges[0]) editor.revealRange(ranges[0], vscode.TextEditorRevealType.InCenter);
    },
  });
  tint.dispose();
  if (picked?.line)
    await reveal(editor.document.uri, { start: picked.line, end: picked.line }, { takeFocus: true });
  else if (home) editor.revealRange(home, vscode.TextEditorRevealType.InCenter);
}
