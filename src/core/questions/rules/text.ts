import type { Code } from '../code/parsed-code';
import { briefly, isPath, lastName, literalKind, wordsOf } from '../code/expressions';
import { placeOf, restOfScope } from '../code/control-flow';
import { isParameter, mentions, usesOf } from '../code/variables';
import { aroundInScope, scopeOf } from '../code/function-scopes';
import { codeClues, nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { phrase } from '../wording/catalogue';

type Call = Construct<'call'>;

/** Standard libraries agree on these names closely enough for one list. */
const SPLITS = /^(r?split|Split)$/;
const CUTS = /^(r?partition|Cut|r?split_once|r?splitn|SplitN)$/;
const LOCATES = /^(r?find(_byte)?|r?index|indexOf|lastIndexOf|(Last)?Index(Byte|Rune)?)$/;
const MATCHES =
  /^(match|fullmatch|search|sub|findall|finditer|test|exec|matcher|MatchString|is_match|captures)$/;
const ANY = new RegExp([SPLITS, CUTS, LOCATES, MATCHES].map(({ source }) => source).join('|'));

/** What code that takes text apart assumes about it. */
export const texts: Rule = (file, span) =>
  file.code.within(span, 'call').flatMap((call) => {
    const name = file.code.source(call.name);
    if (!ANY.test(name) || !scopeOf(file.code, call)) return [];
    return (MATCHES.test(name) ? namedPattern(file, call) : separation(file, call, name)) ?? [];
  });

function separation(file: AnalyzedFile, call: Call, name: string): Finding | undefined {
  const { code } = file;
  const place = call.arguments.findIndex((argument) => literalKind(code, argument) === 'string');
  const [first] = call.arguments;
  const whole = place === 1 && !literalKind(code, first) ? first : call.receiver;
  const mark = call.arguments[place];
  const subject = whole && briefly(code, whole);
  const separator = mark && code.inline(mark);
  if (subject === undefined || separator === undefined || /^(re|self)$/.test(subject)) return undefined;
  // A longer one is a word or a pattern, and lines are lines.
  if (!/^b?(['"])[^\w\\]{1,3}\1$/.test(separator)) return undefined;
  const limit = call.arguments[place + 1];
  const shared = { site: call, identity: [subject, separator], clues: () => nameClues(file, subject, call) };
  const takesFirst = /^(\[0\]|\.shift\(|\.next\()/.test(code.text.slice(call.to, call.to + 7));
  if (SPLITS.test(name) && !limit && !takesFirst) {
    // Code that goes on to count the pieces has shown what it does about odd ones.
    const check = code.opening(placeOf(code, call)?.after[0] ?? call, 'if');
    const isCounted = check && /\blen\(|\.length\b/.test(code.source(check.condition));
    return isCounted || code.text[call.to] === '['
      ? undefined
      : { ...shared, topic: 'data.pieces', slots: { subject, separator }, weight: 33 };
  }
  const isCut = LOCATES.test(name)
    ? !limit && marksCut(code, call)
    : !limit ||
      /^(maxsplit=)?1$/.test(code.source(limit)) ||
      (name === 'SplitN' && code.source(limit) === '2');
  if (!isCut || allowsForMore(code, call, subject, separator)) return undefined;
  const which = phrase(/^(r|last)/i.test(name) ? 'theLast' : 'theFirst', { separator });
  return { ...shared, topic: 'data.split', slots: { subject, which }, weight: 35 };
}

/** It takes the pieces off one by one, or looks for the separator again. */
function allowsForMore(code: Code, call: Call, subject: string, separator: string): boolean {
  const loop = aroundInScope(code, call, 'loop');
  const isWorkedOff =
    loop !== undefined &&
    !loop.item &&
    code.within(loop.body, 'assign').some(({ target }) => mentions(code, target, subject));
  const { before = [], after = [] } = placeOf(code, call) ?? {};
  const neighbours = [...before.slice(-1), ...after.slice(0, 1)];
  return isWorkedOff || neighbours.some((statement) => code.source(statement).includes(separator));
}

/** Whether the position that the call finds is later an end of a slice. */
function marksCut(code: Code, call: Call): boolean {
  const write = code.around(call, 'assign');
  if (write?.value?.from !== call.from) return false;
  return usesOf(code, code.source(write.target), restOfScope(code, write)).some((use) =>
    isSliceEnd(code, use),
  );
}

function isSliceEnd(code: Code, use: Span): boolean {
  const call = code.around(use, 'call');
  return (
    /(\[|\.\.|:)$/.test(code.text.slice(use.from - 2, use.from)) ||
    (call !== undefined && /^(slice|substring|split_at)$/.test(code.source(call.name)))
  );
}

/** A regular expression that is defined elsewhere. One that is written in place is an idiom. */
function namedPattern(file: AnalyzedFile, call: Call): Finding | undefined {
  const { code } = file;
  const subject = call.receiver ? code.source(call.receiver) : '';
  const words = isPath(subject) ? wordsOf(lastName(subject)) : [];
  if (words.length < 2 || !words.some((word) => /^(c?re|rx|regexp?|reg|pat|pattern)$/.test(word)))
    return undefined;
  if (isParameter(code, subject, call)) return undefined;
  const definitions = (): Span[] =>
    code.all('assign').filter(({ target }) => lastName(code.source(target)) === lastName(subject));
  return {
    topic: 'idiom.pattern',
    site: call,
    slots: { subject },
    weight: 35,
    identity: [subject],
    clues: () => codeClues(file, 'definition', definitions(), 1),
  };
}
