import { isPath } from '../code/expressions';
import { placeOf } from '../code/flow';
import { isField, isParameter, reachOf, usesOf } from '../code/names';
import { scopeOf } from '../code/scope';
import { encloses } from '../code/spans';
import { calleeClue, codeClues, messageClue, type Clue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule } from '../finding';
import type { Topic } from '../wording/catalogue';
import { holderName } from './phrases';

/** `once` is for an idiom whose answer is the same all through a file. */
type Asked = 'once' | 'after a write' | 'of a parameter';

/** The topics that a query file can ask for by itself, with their weights. */
export const IDIOMS = {
  'concurrency.all': [52],
  'concurrency.atomic': [48],
  'concurrency.buffer': [50],
  'concurrency.cancel': [48],
  'concurrency.close': [50],
  'concurrency.forget': [50],
  'concurrency.goroutine': [52],
  'concurrency.later': [50],
  'concurrency.lock': [50],
  'concurrency.memory-order': [50],
  'concurrency.offload': [50],
  'concurrency.once': [48],
  'concurrency.poll': [52],
  'concurrency.promise': [42],
  'concurrency.race': [54],
  'concurrency.read-lock': [48],
  'concurrency.reinterrupt': [54, 'once'],
  'concurrency.select': [52],
  'concurrency.settle': [58],
  'concurrency.shield': [64],
  'concurrency.spawn': [52],
  'concurrency.synchronized': [46],
  'concurrency.thread-local': [48],
  'concurrency.timeout': [50],
  'concurrency.volatile': [50],
  'error.blank': [44],
  'error.discard': [48],
  'error.recover': [56],
  'error.single-out': [48],
  'error.suppress': [52],
  'error.wrap': [34, 'once'],
  'guard.invariant': [39],
  'guard.let-else': [41],
  'idiom.abstract': [30, 'once'],
  'idiom.assertion': [42],
  'idiom.bare-object': [40, 'once'],
  'idiom.bind': [34, 'once'],
  'idiom.class-factory': [33, 'once'],
  'idiom.context-manager': [44],
  'idiom.cow': [40],
  'idiom.decorator': [33],
  'idiom.defer': [40],
  'idiom.dependencies': [44],
  'idiom.destructor': [46],
  'idiom.double-cast': [36],
  'idiom.drop': [50],
  'idiom.environment': [42],
  'idiom.exact-type': [42],
  'idiom.falsy-default': [38],
  'idiom.fresh-default': [40, 'of a parameter'],
  'idiom.from-none': [34, 'once'],
  'idiom.frozen': [38],
  'idiom.global': [28],
  'idiom.hash-code': [34],
  'idiom.interface-check': [40, 'once'],
  'idiom.lazy': [42],
  'idiom.lossy': [38, 'once'],
  'idiom.memoize': [46],
  'idiom.merge': [42],
  'idiom.monotonic': [38, 'once'],
  'idiom.mutable-default': [52],
  'idiom.non-null': [38],
  'idiom.not-implemented': [36, 'once'],
  'idiom.optional-type': [40],
  'idiom.overflow': [42],
  'idiom.own-property': [38, 'once'],
  'idiom.pool': [50],
  'idiom.private-constructor': [32],
  'idiom.probe': [39],
  'idiom.question-mark': [40, 'after a write'],
  'idiom.read-only-view': [40],
  'idiom.ref': [40],
  'idiom.ref-cell': [42],
  'idiom.require-non-null': [26, 'once'],
  'idiom.reslice': [42],
  'idiom.resource': [34],
  'idiom.sentinel': [46],
  'idiom.shared': [34, 'once'],
  'idiom.slots': [34, 'once'],
  'idiom.symbol': [40],
  'idiom.take': [44],
  'idiom.type-checking': [46, 'once'],
  'idiom.type-predicate': [36],
  'idiom.unchecked': [38],
  'idiom.unreachable': [44],
  'idiom.unsafe': [56],
  'idiom.unsafe-call': [56],
  'idiom.unwrap': [44],
  'idiom.weak-reference': [50],
  'idiom.with': [34],
  'imports.dynamic': [42],
  'loop.else': [44],
  'retry.copy': [43],
  'retry.deep-copy': [48],
  'retry.snapshot': [48],
  'threshold.delay': [46],
} as const satisfies Partial<Record<Topic, readonly [weight: number, asked?: Asked]>>;

/** The idioms of each language, which its query file recognises and names. */
export const idioms: Rule = (file, span) =>
  file.code.touching(span, 'idiom').flatMap((idiom): Finding[] => {
    const { code } = file;
    const topic = idiom.tag;
    if (!isIdiom(topic)) return [];
    const [weight, asked] = IDIOMS[topic] as readonly [number, Asked?];
    if (asked === 'after a write' && !followsWrite(file, idiom)) return [];
    const slots = {
      ...(idiom.subject && { subject: code.inline(idiom.subject) }),
      ...(idiom.other && { other: code.inline(idiom.other) }),
    };
    if (asked === 'of a parameter' && !isParameter(code, slots.subject ?? '', idiom)) return [];
    const named = Object.values(slots);
    const identity =
      asked === 'once'
        ? []
        : named.length > 0 && asked !== 'of a parameter'
          ? named
          : [holderName(file, idiom)];
    return [{ topic, site: idiom, slots, weight, identity, clues: () => cluesFor(file, idiom) }];
  });

export function isIdiom(tag: string | undefined): tag is keyof typeof IDIOMS {
  return tag !== undefined && Object.hasOwn(IDIOMS, tag);
}

function cluesFor(file: AnalyzedFile, idiom: Construct<'idiom'>): Clue[] {
  const { code } = file;
  const subject = idiom.subject && code.inline(idiom.subject);
  const statement = placeOf(code, idiom)?.statement ?? idiom;
  const call = idiom.subject && code.around(idiom.subject, 'call');
  const isCallee = call !== undefined && call.name.to === idiom.subject?.to;
  const uses =
    subject !== undefined && !isCallee && isPath(subject) && !/^(self|this)$/.test(subject)
      ? usesOf(code, subject, scopeOf(code, idiom) ? reachOf(file, subject, idiom) : undefined)
      : [];
  const elsewhere = uses.filter(
    (use) => !encloses(statement, use) && code.around(use, 'parameter')?.name.from !== use.from,
  );
  // The same idiom in another function shows who else is involved. After that, what happens next.
  const scope = scopeOf(code, idiom);
  const rankOf = (use: Span): number =>
    scopeOf(code, use) !== scope && code.around(use, 'idiom')?.tag === idiom.tag
      ? 0
      : use.from > idiom.from
        ? 1
        : 2;
  return [
    ...(code.rangeOf(idiom).start === code.rangeOf(idiom).end && /^(guard|idiom\.un)/.test(idiom.tag ?? '')
      ? messageClue(file, idiom)
      : []),
    ...calleeClue(file, isCallee ? call : idiom.subject && code.exactly(idiom.subject, 'call')),
    ...codeClues(
      file,
      'used',
      elsewhere.sort((a, b) => rankOf(a) - rankOf(b)),
      3,
    ),
  ];
}

/** Whether an earlier statement of the same block has changed the object. */
function followsWrite(file: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  const { code } = file;
  return (placeOf(code, idiom)?.before ?? []).some((statement) => {
    const write = code.opening(statement, 'assign');
    return write !== undefined && isField(file, code.inline(write.target), write);
  });
}
