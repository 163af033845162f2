import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../../editor/harness/until';
import type { Measurement } from '../measure';
import { threadTime, untilIdle } from './thread-cpu-time';
import type { ScenarioConfig } from './scenario-config';
import { executeCommand, goTo, inactivePeruse, open, showsCards, uriOf } from './editor-actions';

/** Long enough not to keep the host busy. All that runs between two beats counts as one block. */
const BEAT_MS = 5;

/** The longest that the host goes without a turn, whoever's work it is, with Peruse's views showing. */
export async function blocks({ tracked, untracked, laterFile }: ScenarioConfig): Promise<Measurement[]> {
  const annotate = async (path: string): Promise<void> => {
    const editor = await open(path);
    goTo(editor, Math.floor(editor.document.lineCount * 0.55));
    await editor.edit((edit) => edit.insert(editor.selection.active, '  # Why is this needed?'));
    await editor.document.save();
  };
  const pull = async (path: string): Promise<void> => {
    const { document } = await open(path);
    const { version } = document;
    copyFileSync(laterFile, uriOf(path).fsPath);
    await until(() => document.version > version);
  };
  const baseline = await longestBlock(async () => {
    await annotate(untracked);
    await pull(untracked);
  });

  await open(untracked);
  const actions = {
    'activation with the journal': () => inactivePeruse().activate(),
    'opening the file and the views': async () => {
      await open(tracked);
      await executeCommand('peruse.reading.focus');
    },
    'adding a comment and saving': () => annotate(tracked),
    'marking a function': async () => {
      const before = journalText();
      await executeCommand('peruse.markRead');
      assert.notEqual(journalText(), before, 'Nothing was marked.');
    },
    'the first question': () => executeCommand('peruse.askMeWhy'),
    'a pull that changes the file throughout': () => pull(tracked),
  };
  const measurements: Measurement[] = [];
  for (const [action, work] of Object.entries(actions)) {
    const value = await longestBlock(work);
    measurements.push({
      name: `Longest block: ${action}`,
      value,
      unit: 'ms',
      limit: { atMost: 250 },
    });
    if (measurements.length > 1)
      assert.ok(await showsCards(await open(tracked)), `No markers after ${action}.`);
  }
  assert.ok(vscode.window.state.focused, 'Peruse does less in a window that has no focus.');
  return [
    ...measurements,
    { name: '… the editor alone, for a comment and a pull', value: baseline, unit: 'ms' },
  ];
}

function journalText(): string {
  const folder = uriOf('.peruse/journal').fsPath;
  return readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
}

async function longestBlock(work: () => Thenable<unknown>): Promise<number> {
  let [last, longest] = [threadTime(), 0];
  const beat = setInterval(() => {
    const now = threadTime();
    longest = Math.max(longest, now - last);
    last = now;
  }, BEAT_MS);
  await work();
  await untilIdle();
  clearInterval(beat);
  return longest;
}
