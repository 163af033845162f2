import { firstName, lastName } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { writesReaching } from '../../code/reaching-writes';
import { functionOf, holderName } from '../../code/symbol-lookup';
import type { Construct } from '../../code/syntax-facts';
import { isField, isParameter, writesOf } from '../../code/variables';
import { wordsOf } from '../../code/words';
import { quoteEach } from '../../evidence/quotations';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const freedForOthers: Topic = {
  id: 'ownership.freed-for-others',
  finds: 'A function that frees an argument or a field, which other code has made.',
  why: 'It is safe only if nobody else still holds the pointer, which these lines cannot show.',
  tier: 'policy',
  keyPrefix: 'release',
  en: {
    ask: '{fn} runs {step}, and {subject} came from outside this call. Who else may still hold it at that point, and what keeps them from using it afterwards?',
    hint: 'Find where it was made, and each place that it was copied to since.',
  },
  zh: {
    ask: '{fn} 执行了 {step}，而 {subject} 来自这次调用之外。此时还有谁可能持有它？是什么保证他们之后不再使用？',
    hint: '找到创建它的地方，以及此后它被复制到的每一处。',
  },
  examples: {
    c: `
      void send(Link *link, char *text) { post(link, text); free(text); }
      void drop(Client *c) { freeClient(c); }`,
  },
  nearMisses: {
    c: `
      void show(Row *row) { row->text = make(); print(row); free(row->text); }
      void reset(Client *c) { freeClientArguments(c); }`,
  },
  find: each('release', (file, site) => {
    const { code } = file;
    const subject = code.inline(site.value);
    const fn = functionOf(file, site);
    if (!fn || !(isParameter(code, subject, site) || isField(file, subject, site))) return undefined;
    const isOwn = (path: string): boolean =>
      writesOf(file, path, site).some((write) => write.to <= site.from && functionOf(file, write) === fn);
    // A call that is given its address may have filled it.
    const isFilled = code.source({ from: fn.span?.from ?? 0, to: site.from }).includes(`&${subject}`);
    if (isOwn(subject) || isOwn(firstName(subject)) || isFilled || mayFreeOnlyAPart(code, site))
      return undefined;
    return {
      site,
      identity: [holderName(file, site), subject],
      slots: { subject, step: code.inline(site) },
      obviousWhen: {
        'freeing is what the function is for': NAMES.frees.isIn(fn.name) || fn.name.startsWith('~'),
      },
      evidence: () => quoteEach(file, 'set', writesReaching(file, subject, site)),
    };
  }),
};

/** `freeClient(c)` frees a `Client`, and `freeClientArguments(c)` only something in it. */
function mayFreeOnlyAPart(code: ParsedCode, release: Construct<'release'>): boolean {
  const words = wordsOf(code.source(code.exactly(release, 'call')?.name ?? { from: 0, to: 0 }));
  const objects = words.includes('free') ? words.slice(words.indexOf('free') + 1) : [];
  const subject = code.source(release.value);
  const type = code
    .within(scopeOf(code, release) ?? release, 'parameter')
    .find(({ name }) => code.source(name) === subject)?.type;
  const known = wordsOf(`${lastName(subject)} ${type ? code.source(type) : ''}`);
  return objects.some((word) => !known.includes(word));
}
