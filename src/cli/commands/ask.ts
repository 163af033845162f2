import { Option } from 'commander';
import type { Question } from '../../core/questions/question';
import type { Language } from '../../core/text/human-language';
import { formatRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { CommandContext, Command } from '../command';
import { converse, ROOT_ID } from '../conversation/converse';
import { numberOption } from '../shared-options';
import { colored, prose } from '../terminal/colored-output';
import { count } from '../views/format-text';
import { l10n } from '../l10n';

/** The search for evidence can take a second for each question, and a whole file can have hundreds. */
const QUESTIONS_SEARCHED = 10;

export const ask: Command<{ limit?: number; all?: boolean }> = {
  usage: 'ask <place>',
  summary: 'Be asked why the code is as it is, and check your answer',
  options: () => [
    numberOption('--limit <n>', 'at most this many questions', 1),
    new Option('--all', 'with the minor questions, which may be obvious'),
  ],
  examples: [
    ['ask agent.py:120', 'on the function at that line'],
    ['ask agent.py:120-135 --lang zh', 'on those lines, in Chinese'],
    ['ask agent.py --json --limit 5', 'list five questions, and record nothing'],
  ],
  async run(call, [typed = ''], { limit, all = false, json }) {
    const { study, terminal } = call;
    const { language } = l10n;
    const { passage, cursor } = await call.places.codeAt(typed);
    await terminal.withProgress(l10n.t('Indexing'), (onProgress) =>
      study.index.updateFor(passage.source, { onProgress }),
    );
    const offered = await study.asking.questions(passage, language, cursor);
    const wanted = offered.filter(({ isMinor }) => all || !isMinor);
    const questions = wanted.slice(0, limit);
    const minor = offered.length - wanted.length;
    const more =
      minor > 0 && limit === undefined ? [l10n.t('--all adds {0}.', count(minor, 'minor question'))] : [];
    if (json)
      return { json: { questions: await listed(call, passage.source, questions, language) }, text: () => [] };
    if (!terminal.canConverse(terminal.out)) {
      const lines = questions.map(({ range, text }) => [
        colored('dim', `${passage.source.path}:${formatRange(range)}: `),
        ...prose(text),
      ]);
      return {
        json: undefined,
        text: () => (lines.length > 0 ? [...lines, ...more] : [l10n.t('There are no new questions here.')]),
      };
    }
    const start = { type: 'ask', root: ROOT_ID, passage, cursor, omitsMinor: !all, limit } as const;
    const { rated } = await converse(call, terminal.out, language, () => start);
    return { json: undefined, text: () => [l10n.t('Recorded {0}.', count(rated.length, 'answer')), ...more] };
  },
};

function listed(
  { study, terminal }: CommandContext,
  source: Source,
  questions: readonly Question[],
  language: Language,
): Promise<object[]> {
  return terminal.withProgress(l10n.t('Looking for evidence'), async (show) => {
    const records: object[] = [];
    for (const { kind, key, text, hint, range, change, ...question } of questions) {
      const isSearched = records.length < QUESTIONS_SEARCHED;
      const { facts, experiment } = isSearched
        ? await study.evidence.search({ source, range }, { key }, language)
        : question.evidence;
      const evidence = facts.map(({ label, text, line, path, ...fact }) => ({
        label,
        text,
        source: fact.source,
        path: path ?? (line === undefined ? undefined : source.path),
        line,
      }));
      records.push({
        kind,
        key,
        question: text,
        hint,
        ...range,
        evidence,
        experiment,
        change: change && { path: source.path, ...change },
      });
      if (isSearched) show(records.length, Math.min(questions.length, QUESTIONS_SEARCHED));
    }
    return records;
  });
}
