import { readFile } from 'node:fs/promises';
import { Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '../../core/import-export/exported-card';
import { messageOf, Refusal } from '../../core/refusal';
import type { Language } from '../../core/text/human-language';
import { locateCards } from '../card-records';
import { UsageError, type Command } from '../command';
import { languageFor, languageOption } from '../shared-options';
import { count } from '../views/format-text';

export const importCards: Command = {
  usage: 'import <file>',
  summary: 'Take in the cards of a review_data.json, with their schedules',
  examples: [['import scripts/review_data.json', 'importing it again adds nothing']],
  isEncodingOfInput: true,
  async run({ study, terminal }, [file = ''], { encoding }) {
    const bytes = await readFile(file).catch((error: unknown) => {
      throw unreadable(file, error);
    });
    const imported = await study.exchange.import(file, bytes, encoding);
    const { added, skipped, diverged } = imported;
    if (diverged.length > 0) {
      terminal.warn(`These cards differ in the file, and keep what Peruse has: ${diverged.join(', ')}.`);
    }
    const others = skipped > 0 ? ` Skipped ${skipped} that Peruse already has.` : '';
    return { json: imported, text: () => [`Imported ${count(added, 'card')}.${others}`] };
  },
};

function unreadable(file: string, error: unknown): Refusal {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new Refusal('There is no file {0}.', file);
  if (code === 'EISDIR') return new Refusal('{0} is a folder, not a file.', file);
  return new Refusal('Could not read {0}: {1}', file, messageOf(error));
}

export const exportCards: Command<{ format?: ExportFormat; lang?: Language; output?: string }> = {
  usage: 'export',
  summary: 'Print all cards for Anki, as JSON, or as a Markdown self-test',
  options: () => [
    new Option('--format <format>', 'what to print').choices(EXPORT_FORMATS),
    new Option('--output <file>', 'write it to this file, as UTF-8'),
    languageOption(),
  ],
  examples: [
    ['export --format anki --output cards.txt', 'for File > Import in Anki'],
    ['export --format markdown > self-test.md', 'questions with folded answers'],
  ],
  async run(call, _, { json, lang, output, format = json ? 'json' : undefined }) {
    if (!format) throw new UsageError('Choose what to export: --format anki, json or markdown.');
    await locateCards(call);
    const text = await call.study.exchange.export(format, languageFor(lang, call.host.env));
    if (output !== undefined) {
      await call.host.writeFile(output, text);
      return { json: { format, output }, text: () => [`Wrote ${output}`] };
    }
    return {
      json: format === 'json' ? (JSON.parse(text) as unknown) : { format, text },
      text: () => [text.replace(/\n$/, '')],
    };
  },
};
