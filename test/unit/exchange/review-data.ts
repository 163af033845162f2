/** An item as `review.py` stores it, never reviewed unless `fields` says otherwise. */
export function item(id: string, fields: Record<string, unknown> = {}) {
  return {
    id,
    title: `What is ${id} for?`,
    file: '',
    added_date: '2026-01-05',
    difficulty_hint: 2,
    ef: 2.5,
    interval: 0,
    reps: 0,
    next_due: '2026-01-05',
    last_review: null,
    history: [],
    fail_streak: 0,
    total_failures: 0,
    total_reviews: 0,
    is_leech: false,
    is_mastered: false,
    ...fields,
  };
}

export function reviewData(...items: { id: string }[]): string {
  const byId = Object.fromEntries(items.map((each) => [each.id, each]));
  return JSON.stringify({ items: byId, meta: { created: '2026-01-05', version: 1 } }, null, 2);
}

/** Its last two reviews fell on one day and both counted, which a replay under Peruse's rules would undo. */
export const SEASONED = item('缓存', {
  title: '为什么缓存不设上限？',
  file: 'src/worker.py',
  difficulty_hint: 3,
  ef: 2.32,
  interval: 30,
  reps: 4,
  next_due: '2026-02-12',
  last_review: '2026-01-13 22:40:09',
  total_reviews: 4,
  history: [
    { date: '2026-01-06 08:15:00', score: 1, ef: 2.36, interval: 1, next_due: '2026-01-07' },
    { date: '2026-01-07 08:20:31', score: 1, ef: 2.22, interval: 6, next_due: '2026-01-13' },
    { date: '2026-01-13 19:02:44', score: 2, ef: 2.22, interval: 13, next_due: '2026-01-26' },
    { date: '2026-01-13 22:40:09', score: 3, ef: 2.32, interval: 30, next_due: '2026-02-12' },
  ],
});
