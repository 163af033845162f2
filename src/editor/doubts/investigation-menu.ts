import * as vscode from 'vscode';
import type { Doubt, Findings, Stage } from '../../core/doubts/doubt';
import { experimentSummary } from '../../core/experiments/record-wording';
import { checkUrl } from '../../study/doubts/doubts';
import { askForWords } from '../common/ask-for-words';
import type { CommandName } from '../common/command-names';
import { runCommand } from '../common/commands';
import { problemWith, withRetry } from '../common/error-reporting';
import { asRow, withoutIcons } from '../common/escape-text';
import { l10n } from '../common/l10n';
import { separator } from '../common/prompts';
import { settings } from '../common/settings';
import type { Root } from '../workspace/root';
import { stageName, titleOf, type HasDoubt, type RootDoubt } from './pick-doubt';

type Field = keyof Findings | 'text';

interface Choice extends vscode.QuickPickItem {
  /** Resolves to true if the list should come up again. */
  readonly run?: () => Thenable<unknown>;
}

const FIELDS = ['text', 'expected', 'prediction', 'experiment', 'fix'] as const;

/** One list with all that is known of a suspected bug, and all that can be done with it. */
export async function investigate({ root, doubt: { id } }: RootDoubt): Promise<void> {
  for (let goOn: unknown = true; goOn === true;) {
    const doubt = root.study.doubts.get(id);
    const title = `${titleOf(doubt)} (${stageName(doubt.stage ?? 'suspected')})`;
    const choice = await vscode.window.showQuickPick(choicesFor(root, doubt), { title });
    goOn = await choice?.run?.();
  }
}

function choicesFor(root: Root, doubt: Doubt): Choice[] {
  const values = { ...doubt.findings, text: doubt.text };
  /** Asks for the field, and moves to the stage. A plain doubt becomes a suspicion only once something is saved. */
  const edit =
    (field: Field, stage: Stage | undefined = doubt.stage ? undefined : 'suspected') =>
    async (): Promise<boolean> => {
      const text = await askField(field, values[field] ?? '', doubt.id);
      if (text !== undefined)
        await withRetry(() => root.study.doubts.update(doubt.id, { [field]: text.trim(), stage }));
      return true;
    };
  const named: HasDoubt = { doubt: { root: root.id, id: doubt.id } };
  const command = (name: CommandName) => () => runCommand(name, named);
  return [
    ...FIELDS.map((field) => ({
      label: `$(${values[field] ? 'edit' : 'add'}) ${wordsFor(field).name}`,
      description: withoutIcons(asRow(values[field] ?? '')),
      run: edit(field),
    })),
    { label: `$(list-ordered) ${l10n.t('Add the selection to the trace')}`, run: command('addTrace') },
    {
      label: `$(beaker) ${l10n.t('Try a change of your own')}`,
      description:
        doubt.tried && withoutIcons(asRow(experimentSummary(doubt.tried.recorded, settings.language()))),
      run: command('tryChangeForDoubt'),
    },
    separator(l10n.t('outcome')),
    { label: `$(check) ${l10n.t('The experiment confirmed it')}`, run: edit('experiment', 'confirmed') },
    { label: `$(close) ${l10n.t('The experiment refuted it')}`, run: edit('experiment', 'refuted') },
    separator(l10n.t('report')),
    { label: `$(markdown) ${l10n.t('Draft an issue')}`, run: command('draftIssue') },
    {
      label: `$(link) ${l10n.t('I have reported it')}`,
      description: withoutIcons(values.url ?? ''),
      run: edit('url', 'reported'),
    },
  ];
}

export function askField(field: Field, value: string, about: string): Thenable<string | undefined> {
  const { name, prompt } = wordsFor(field);
  const validateInput =
    field === 'url' ? (url: string) => problemWith(() => checkUrl(url.trim())) : undefined;
  return askForWords({ title: name, prompt, value, validateInput }, about);
}

function wordsFor(field: Field): { name: string; prompt: string } {
  return {
    text: { name: l10n.t('Suspicion'), prompt: l10n.t('What looks wrong, in one line?') },
    expected: { name: l10n.t('Expected'), prompt: l10n.t('What should happen?') },
    prediction: {
      name: l10n.t('Prediction'),
      prompt: l10n.t('If you are right, what will an experiment show?'),
    },
    experiment: { name: l10n.t('Experiment'), prompt: l10n.t('What did you run, and what did it show?') },
    fix: { name: l10n.t('Proposed fix'), prompt: l10n.t('What would you change?') },
    url: { name: l10n.t('Report'), prompt: l10n.t('The address of the issue that you filed') },
  }[field];
}
