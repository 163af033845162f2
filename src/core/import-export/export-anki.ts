import { NOTE_WORDING } from '../notes/wording';
import type { Language } from '../text/human-language';
import { splitAtBackticks, withoutControls } from '../text/display-text';
import { TUTOR_WORDING } from '../tutor/feedback-labels';
import { answerToLearn, excerptOf, type ExportedCard } from './exported-card';
import { formatPlace, type CardRecord } from './card-record';

// No note type is named, because "Basic" has another name in every language.
const HEADERS = ['#separator:Tab', '#html:true', '#deck:Peruse', '#guid column:1', '#tags column:4'];

/** Anki's text format: a GUID, a front, a back and tags. Importing a later export updates the same notes. */
export function toAnki(cards: readonly ExportedCard[], language: Language): string {
  const rows = cards.map((card) =>
    [card.guid, front(card, language), back(card.record, language), tags(card.record)].map(quoted).join('\t'),
  );
  return [...HEADERS, ...rows, ''].join('\n');
}

function front({ record, code }: ExportedCard, language: Language): string {
  const question = splitAtBackticks(record.question).map(({ text, isCode }) =>
    isCode ? `<code>${html(text)}</code>` : html(text),
  );
  const author = record.model
    ? `<br><small>${html(TUTOR_WORDING[language].askedBy(record.model))}</small>`
    : '';
  const place = record.path === null ? '' : `<br><small>${html(formatPlace(record))}</small>`;
  const excerpt = code.length === 0 ? '' : `<pre style="text-align:left">${html(excerptOf(code))}</pre>`;
  return question.join('') + author + place + excerpt;
}

function back(record: CardRecord, language: Language): string {
  const answer = answerToLearn(record);
  if (answer === null) return NOTE_WORDING[language].noAnswer;
  return /^[ \t]|^```| {2}/m.test(answer)
    ? `<pre style="text-align:left">${html(answer)}</pre>`
    : html(answer);
}

function tags({ kind, leech }: CardRecord): string {
  return ['peruse', `peruse::${kind.replace(/[^\w-]/g, '_')}`, ...(leech ? ['leech'] : [])].join(' ');
}

/** Anki has markup of its own in square brackets, which plays sounds and runs LaTeX. */
function html(text: string): string {
  return withoutControls(text)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/\[(?=sound:|anki:|latex\]|\$+\])/gi, '&#91;')
    .replaceAll('\t', '&#9;')
    .replaceAll('\n', '<br>');
}

function quoted(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}
