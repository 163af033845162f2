import { isPath } from '../code/expressions';
import { placeOf } from '../code/control-flow';
import { assignsTo, fieldWriteIn, isParameter, reachOf, testsIn, usesOf } from '../code/variables';
import { commentsOn } from '../code/comments';
import { ownIn, scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { calleeClue, codeClues, messageClue, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import { memoPerFile, type AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { IDIOMS, type Asked } from './idiom-table';
import { holderName } from './phrases';
import { LIGHT_WEIGHT } from './routine';

const LOCKING = /^((un)?lock|acquire|release)$/i;

/** The idioms of each language, which its query file recognises and names. */
export const idioms: Rule = (file, span) =>
  file.code.touching(span, 'idiom').flatMap((idiom): Finding[] => {
    const { code } = file;
    const topic = idiom.tag;
    if (!isIdiom(topic)) return [];
    const [weight, asked] = IDIOMS[topic] as readonly [number, Asked?];
    if (asked === 'after a write' && !followsWrite(file, idiom)) return [];
    if (asked === 'outside a handler' && code.around(idiom, 'catch')) return [];
    const slots = {
      ...(idiom.subject && { subject: code.inline(idiom.subject) }),
      ...(idiom.other && { other: code.inline(idiom.other) }),
    };
    if (asked === 'of a parameter' && !isParameter(code, slots.subject ?? '', idiom)) return [];
    if (asked === 'unless set here' && isSetNearby(file, idiom)) return [];
    if (asked === 'unless checked here' && isCheckedNearby(file, idiom)) return [];
    if (asked === 'of an operator' && !/\.__\w+__$/.test(holderName(file, idiom))) return [];
    if (asked === 'unless a copy is the point' && isCopyWanted(file, idiom)) return [];
    if (asked === 'unless replaced' && isReplaced(file, idiom)) return [];
    if (asked === 'unless only tried' && placeOf(code, idiom)?.statement.from === idiom.from) return [];
    if (asked === 'of one value' && slots.subject?.includes(' ')) return [];
    if (asked === 'before more work' && !precedesWork(file, idiom)) return [];
    const isLight =
      (asked === 'lightly if commented' &&
        commentsOn(file, placeOf(code, idiom)?.statement ?? idiom).length > 0) ||
      (asked === 'lightly around one step' && isOneStep(file, idiom));
    const named = Object.values(slots);
    const identity =
      asked === 'once' || asked === 'of an operator'
        ? []
        : named.length > 0 && asked !== 'of a parameter'
          ? named
          : [holderName(file, idiom)];
    return [
      {
        topic,
        site: idiom,
        slots,
        weight: isLight ? LIGHT_WEIGHT : weight,
        identity,
        clues: () => cluesFor(file, idiom),
      },
    ];
  });

function isIdiom(tag: string | undefined): tag is keyof typeof IDIOMS {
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

/** Whether the `if` that tests for an attribute goes on to set it, which shows when it is missing. */
function isSetNearby({ code }: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  const branch = code.around(idiom, 'if');
  if (!branch || !idiom.subject || !idiom.other) return false;
  const path = `${code.inline(idiom.subject)}.${code.inline(idiom.other)}`;
  return assignsTo(code, branch, path);
}

/** A function that is named for copying, or an object that copies itself to make a changed one. */
function isCopyWanted(file: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  const { code } = file;
  const subject = idiom.subject && code.inline(idiom.subject);
  // Go's `copy` is a defensive one only where it fills a slice that was just made for it.
  const target = /^copy\((.*?), /.exec(code.source(idiom))?.[1];
  const made = placeOf(code, idiom)?.before.at(-1);
  const fills =
    target !== undefined &&
    !(made && code.source(made).startsWith(target) && code.source(made).includes('make('));
  return fills || subject === 'self' || /(copy|clone)/i.test(holderName(file, idiom));
}

/** Whether, its locking aside, the function takes one step at most, so that there is nothing to hold together. */
function isOneStep(file: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  const { code } = file;
  const body = scopeOf(code, idiom)?.body;
  if (!body) return false;
  return oneStep(file, body, () => {
    if (ownIn(code, body, 'if').length > 0) return false;
    const steps = [
      ...ownIn(code, body, 'call').filter(({ name }) => !LOCKING.test(code.source(name))),
      ...ownIn(code, body, 'assign'),
    ];
    return new Set(steps.map((step) => placeOf(code, step)?.statement.from)).size <= 1;
  });
}

const oneStep = memoPerFile<boolean>();

/** Whether the function gives the parameter another value. */
function isReplaced({ code }: AnalyzedFile, { subject }: Construct<'idiom'>): boolean {
  const fn = subject && code.around(subject, 'function');
  if (!subject || !fn) return false;
  return assignsTo(code, fn.body, code.source(subject));
}

/** Whether a condition in the same function tests the value. */
function isCheckedNearby(file: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  const { code } = file;
  const [path = ''] = /[\w.]+?(?=\.\w+\(|\)|$)/.exec(code.inline(idiom.subject ?? idiom)) ?? [];
  const scope = scopeOf(code, idiom);
  return (
    scope !== undefined &&
    path !== 'self' &&
    testsIn(file, path, scope.body).some((use) => !encloses(idiom, use))
  );
}

/** Whether the rest of the block calls anything but a constructor of its result. */
function precedesWork({ code }: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  return (placeOf(code, idiom)?.after ?? []).some((statement) =>
    code.within(statement, 'call').some(({ name }) => /^[a-z_]/.test(code.source(name))),
  );
}

/** Whether an earlier statement of the same block has changed the object. */
function followsWrite(file: AnalyzedFile, idiom: Construct<'idiom'>): boolean {
  return (placeOf(file.code, idiom)?.before ?? []).some(
    (statement) => fieldWriteIn(file, statement) !== undefined,
  );
}
