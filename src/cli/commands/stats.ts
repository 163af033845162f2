import { statisticsOf } from '../../core/review/statistics';
import { locateCards } from '../card-records';
import type { Command } from '../command';
import { table } from '../terminal/table';

export const stats: Command = {
  usage: 'stats',
  summary: 'Count cards and reviews',
  examples: [['stats --json', 'the same figures, for a script']],
  async run(call) {
    const { due, missing, suspended } = await locateCards(call);
    const figures = {
      ...statisticsOf((await call.study.places.all()).map(({ card }) => card)),
      due: due.length,
      missing: missing.length,
      suspended: suspended.length,
    };
    const rows = Object.entries({
      Cards: figures.cards,
      Due: figures.due,
      New: figures.new,
      Mastered: figures.mastered,
      Leeches: figures.leeches,
      Suspended: figures.suspended,
      'Code gone': figures.missing,
      Reviews: figures.reviews,
      Failed: figures.failures,
      'Average ease': figures.averageEase?.toFixed(2) ?? '-',
    }).map(([name, value]) => [name, String(value)]);
    return {
      json: figures,
      text: (width) => table(['', { rightAligned: '' }], rows, width),
    };
  },
};
