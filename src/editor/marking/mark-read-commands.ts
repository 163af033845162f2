import { basename } from 'node:path/posix';
import type * as vscode from 'vscode';
import { cellAt } from '../../core/notebooks/notebook';
import { functionAt } from '../../core/outline/outline';
import { Refusal } from '../../core/refusal';
import { countLines, type LineRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { rangeIn } from '../../study/files/sources';
import type { Undone } from '../../study/reading/reading-recorder';
import type { AttentionTracker } from '../attention/attention-tracker';
import { registerCommands } from '../common/commands';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import { linesPhrase } from '../common/labels';
import type { Root } from '../workspace/root';
import { fileForCommand, rootForCommand, currentSelection, type HasUri } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';

interface ChosenLines {
  readonly root: Root;
  readonly passages: readonly Passage[];
}

/** A row of a view. With no lines, it stands for its whole file. */
type FileRow = HasUri & { readonly range?: LineRange; readonly ranges?: readonly LineRange[] };

/** Marking lines by hand, and taking marks back. */
export function registerMarking(studies: Studies, attention: AttentionTracker): vscode.Disposable {
  const mark = async ({ root, passages }: ChosenLines): Promise<void> => {
    const fresh = await root.study.reading.mark(...passages);
    flash(
      fresh > 0 ? l10n.t('Marked {0} as read', linesPhrase(fresh)) : l10n.t('These lines were already read'),
    );
  };
  const unmark = async ({ root, passages }: ChosenLines): Promise<void> => {
    attention.dropPending();
    await root.study.reading.unmark(...passages);
    flash(l10n.t('Marked as unread'));
  };

  return registerCommands({
    markRead: async (given?: vscode.Uri | FileRow) => mark(await linesForCommand(studies, given)),
    markUnread: async (given?: vscode.Uri | FileRow) => unmark(await linesForCommand(studies, given)),
    async undoReading() {
      const pending = attention.dropPending();
      const undone: Undone | undefined = pending
        ? { kind: 'read', path: pending.source.path, lines: countLines(pending.ranges) }
        : await (await rootForCommand(studies)).study.reading.undoLast();
      if (!undone) flash(l10n.t('There is no reading to undo in this window'));
      else if (undone.kind === 'unread') flash(l10n.t('Brought the marks back'));
      else flash(l10n.t('Took back {0} of {1}', linesPhrase(undone.lines), basename(undone.path)));
    },
  });
}

/** The row's lines, or else the selection, or else the function at the cursor. The editor's menu passes its file's address. */
async function linesForCommand(studies: Studies, given?: vscode.Uri | FileRow): Promise<ChosenLines> {
  if (given && 'uri' in given) {
    const { root, path } = await fileForCommand(studies, given);
    const source = await root.study.sources.get(path);
    const ranges = given.ranges ?? [given.range];
    return { root, passages: ranges.map((range) => ({ source, range: rangeIn(source, range) })) };
  }
  const { root, source, view, cursor, ranges, hasSelection } = await currentSelection(studies);
  if (hasSelection || !view.editor) return { root, passages: ranges.map((range) => ({ source, range })) };
  const range =
    functionAt(await root.study.outlines.of(source), cursor)?.range ?? cellAt(source.cells, cursor);
  if (!range) throw new Refusal('The cursor is not in a function. Select the lines instead.');
  return { root, passages: [{ source, range: { start: range.start, end: range.end } }] };
}
