import * as vscode from 'vscode';
import { ifRefused, Refusal } from '../../core/refusal';
import { isDue } from '../../core/review/due';
import { placeLabel } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import { showPlace } from '../changes/snapshot-documents';
import { askForWords } from '../common/ask-for-words';
import { l10n } from '../common/l10n';
import type { RootCard } from '../reviews/due-cards';
import { registerCommands } from '../common/commands';
import { flash, offerUndo } from '../common/notifications';
import { withRetry } from '../common/error-reporting';
import { daysPhrase, whenPhrase } from '../common/labels';
import { asRow, withoutIcons } from '../common/escape-text';
import { orCancel, pick } from '../common/prompts';
import { activeView, onDidChangeActiveView, onDidMoveInView, type FileView } from '../common/file-view';
import { reveal } from '../common/reveal-lines';
import type { Root } from '../workspace/root';
import { selectedPassage, rootForCommand, currentSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';
import { hasCode } from './card-page';
import { CardPanel } from './card-panel';
import { onCard, type HasCard } from './pick-card';

const POSTPONEMENTS = [1, 3, 7, 30];

/** Making cards, finding them and looking after them. */
export function registerCards(studies: Studies): vscode.Disposable {
  const isActive = ({ card }: RootCard): boolean => card.status === 'active';
  const panel = new CardPanel(studies);
  const open = (card: RootCard): Promise<void> => panel.show(card);
  // A card's page covers the editor in which the reader selected its lines.
  let lastView = activeView();
  const noteView = (): void => void (lastView = activeView() ?? lastView);
  return vscode.Disposable.from(
    panel,
    onDidChangeActiveView(noteView),
    onDidMoveInView(noteView),
    registerCommands({
      // From a view's title bar, the editor passes whichever row has the focus.
      findCard: () => onCard(studies, open, () => true)(),
      openCard: onCard(studies, open),
      goToCard: (given?: HasCard) =>
        onCard(studies, (card) => (hasCode(card) ? goTo(card, !!given?.isOnPage) : open(card)))(given),
      rewordCard: onCard(studies, reword),
      postponeCard: onCard(studies, postpone, isActive),
      suspendCard: onCard(studies, suspend, isActive),
      restoreCard: onCard(studies, restore, (card) => !isActive(card)),
      removeCard: onCard(studies, remove),
      attachCard: onCard(studies, (card) => attach(studies, card, activeView() ?? lastView), isActive),
      async addCard() {
        const about = await subjectOfNewCard(studies);
        await add(about?.root ?? (await rootForCommand(studies)), about?.passage);
      },
    }),
  );
}

async function goTo({ root, place, path }: RootCard, takeFocus: boolean): Promise<void> {
  if (place) await showPlace(root, place, { takeFocus });
  else if (path) await reveal(root.uriOf(path), undefined, { takeFocus });
}

/** The selection. With none, the reader chooses between the code at the cursor, if there is any, and no file. */
async function subjectOfNewCard(studies: Studies): Promise<{ root: Root; passage: Passage } | undefined> {
  const pointed = async (): Promise<{ root: Root; passage: Passage }> => {
    const selection = await currentSelection(studies);
    return { root: selection.root, passage: await selectedPassage(selection) };
  };
  if (activeView()?.hasSelection) return pointed();
  const about = await pointed().catch(ifRefused);
  if (!about) return undefined;
  const { source, range } = about.passage;
  const items = [
    { label: withoutIcons(placeLabel(source.path, range)), about },
    { label: l10n.t('No file'), about: undefined },
  ];
  return (await pick(items, l10n.t('What is the card about?'))).about;
}

async function add(root: Root, about?: Passage): Promise<void> {
  const title = about
    ? l10n.t('New card on {0}', placeLabel(about.source.path, about.range))
    : l10n.t('New card');
  const question = await askQuestion(title, '');
  const prompt = l10n.t(
    'The answer, in your own words. You can leave it empty and answer at the first review.',
  );
  const answer = await orCancel(askForWords({ title, prompt }));
  if (await withRetry(() => root.study.cards.add({ question, answer, about })))
    flash(l10n.t('Added a card, due today'));
}

async function reword({ root, card }: RootCard): Promise<void> {
  const question = await askQuestion(l10n.t('Reword the card. It keeps its schedule.'), card.question);
  if (question !== card.question) await withRetry(() => root.study.cards.reword(card.id, question));
}

function askQuestion(title: string, value: string): Promise<string> {
  return orCancel(
    askForWords({
      title,
      value,
      prompt: l10n.t('The question. Put names from the code in backticks.'),
      validateInput: (text) => (text.trim() ? undefined : l10n.t('A card needs a question.')),
    }),
  );
}

async function postpone({ root, card, place }: RootCard): Promise<void> {
  const items = POSTPONEMENTS.map((days) => ({ label: daysPhrase(days), days }));
  const { days } = await pick(items, l10n.t('Postpone by how long?'));
  const { cards, journal } = root.study;
  const undo = await cards.postpone(card.id, days, isDue(card, place?.state, journal.today()));
  const when = whenPhrase(journal.today(), cards.get(card.id).schedule.due);
  offerUndo(l10n.t('Postponed “{0}”. It is due {1}.', asRow(card.question), when), undo);
}

async function suspend({ root, card }: RootCard): Promise<void> {
  await root.study.cards.suspend(card.id);
  offerUndo(l10n.t('Suspended “{0}”', asRow(card.question)), () => restore({ root, card }));
}

async function remove({ root, card }: RootCard): Promise<void> {
  await root.study.cards.remove(card.id);
  offerUndo(l10n.t('Removed “{0}”', asRow(card.question)), () => restore({ root, card }));
}

async function restore({ root, card }: Pick<RootCard, 'root' | 'card'>): Promise<void> {
  await root.study.cards.restore(card.id);
}

async function attach(studies: Studies, { root, card }: RootCard, view: FileView | undefined): Promise<void> {
  const isOnDisk = view?.file.uri.scheme === 'file';
  const selection = isOnDisk ? await currentSelection(studies, root, view) : undefined;
  if (!selection?.hasSelection)
    throw new Refusal('Select the lines that the card is about now, and then attach it.');
  const { source, ranges } = selection;
  const undo = await root.study.cards.attach(card.id, { source, range: ranges[0] });
  offerUndo(l10n.t('The card is now on {0}', placeLabel(source.path, ranges[0])), undo);
}
