import { definitionOf } from '../code/call-graph';
import { groupBy, uniqueBy } from '../../groups';
import { documentedBy, passagesIn } from '../code/comments';
import { scopeOf } from '../code/function-scopes';
import { flatten } from '../code/sentences';
import { encloses, firstIndex } from '../code/spans';
import { memberUsesIn, usesOfMember, type MemberUse } from '../code/enum-members';
import { codeClue, codeClues, sentenceClue, type Clue } from '../evidence/quotations';
import type { Span } from '../code/syntax-facts';
import { memoPerFile, type AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { subjectAt } from '../wording/function-names';
import { listOf } from '../wording/catalogue';
import { findingFor, remarksIn, type Remark } from './claim';
import { holderName } from './phrases';

export const UNFINISHED = /\b(?:TODO|FIXME)\b/;
/** Work on the source, which changes nothing that the code does. */
const HOUSEKEEPING =
  /\b(document|docs?|renam|refactor|deprecat|semver|release|lint|mypy|typing|typed\b|annotat|suppress|uncomment|inherit|\w?tests?\b|also in|optimi[sz]|perform|remove|clean|tidy|MSRV|upstream|replace|switch|instead|stabili[sz]|once\b|nice|const\b)/i;
const NAME = '`{1,2}[A-Za-z_]\\w*`{1,2}';
const LIST_OF_NAMES = new RegExp(`${NAME}(?:,\\s+${NAME})*,?\\s+(?:and|or)\\s+${NAME}`);

/** Places where the code may disagree with itself. These are questions, never diagnostics. */
export const suspects: Rule = (file, span) => [
  ...forgottenStates(file, span),
  ...remarksIn(file, span, LIST_OF_NAMES).flatMap((remark) => unusedName(file, remark) ?? []),
  ...remarksIn(file, span, UNFINISHED).flatMap((remark) => unfinished(file, remark) ?? []),
];

/** A test for "not A", where another function goes on from A to B: the test takes B as never having been A. */
function forgottenStates(file: AnalyzedFile, span: Span): Finding[] {
  const { code } = file;
  const negatives = memberUsesIn(file, span).flatMap((use) =>
    use.mode === 'tested' && use.negative ? [use] : [],
  );
  const namesIn = (condition: Span, type: string): string[] =>
    memberUsesIn(file, condition).flatMap((use) => (use.type === type ? use.name : []));
  return [...groupBy(negatives, ({ test }) => test.from).values()].flatMap(([use]): Finding[] => {
    const { test, type } = use;
    const scope = scopeOf(code, test);
    const check = code.around(test, 'if')?.condition;
    const condition = check && encloses(check, test) ? check : test;
    const tested = new Set(namesIn(condition, type));
    const writes = [...tested].flatMap((name) => usesOfMember(file, { type, name }, 'set'));
    for (const first of writes.sort((a, b) => a.from - b.from)) {
      if (scope && encloses(scope, first)) continue;
      const next = writesAfter(file, first).find(
        (write) =>
          !tested.has(write.name) &&
          !usesOfMember(file, write, 'set').some((own) => scope && encloses(scope, own)),
      );
      if (!next) continue;
      const slots = {
        test: code.inline(test),
        writer: subjectAt(file, first),
        first: code.inline(first),
        next: code.inline(next),
      };
      const clues = (): Clue[] => [codeClue(file, 'set', first), codeClue(file, 'thenSet', next)];
      return [
        {
          topic: 'suspect.state',
          site: test,
          slots,
          weight: 100,
          identity: [holderName(file, test), slots.test],
          clues,
        },
      ];
    }
    return [];
  });
}

/** The writes of the same type that can follow this one, the first for each member. */
function writesAfter(file: AnalyzedFile, first: MemberUse): readonly MemberUse[] {
  return followers(file, first, () => {
    const rest = { from: first.to, to: file.code.around(first, 'block')?.to ?? first.to };
    const writes = memberUsesIn(file, rest).filter(({ type, mode }) => type === first.type && mode === 'set');
    return uniqueBy(
      writes.filter((write) => follows(file, first, write)),
      ({ name }) => name,
    );
  });
}

const followers = memoPerFile<readonly MemberUse[]>();

/** Whether one run can make the second write after the first, to the same place. */
function follows({ code }: AnalyzedFile, first: MemberUse, second: MemberUse): boolean {
  const block = code.around(first, 'block');
  const scope = scopeOf(code, first);
  if (
    !block ||
    !scope ||
    second.from <= first.from ||
    !encloses(block, second) ||
    scopeOf(code, second) !== scope
  ) {
    return false;
  }
  if (encloses(block.statements[firstIndex(block.statements, ({ to }) => to > first.from)] ?? first, second))
    return false;
  const place = (write: MemberUse): string | undefined => {
    const name = write.mode === 'set' && write.target ? write.target : code.around(write, 'call')?.name;
    return name && code.inline(name);
  };
  return place(first) !== undefined && place(first) === place(second);
}

/** Documentation that lists names together, of which the body uses some, and the file never uses another. */
function unusedName(file: AnalyzedFile, { sentence, passage }: Remark): Finding | undefined {
  const { code } = file;
  const symbol = documentedBy(file, passage);
  const fn = symbol?.kind === 'function' ? definitionOf(file, symbol) : undefined;
  const listed = LIST_OF_NAMES.exec(sentence.text)?.[0].match(/(?<=`)\w+(?=`)/g) ?? [];
  if (!fn || /\b(e\.g|such as|like|for example|see)\b/i.test(sentence.text)) return undefined;
  if (!listed.every((name) => /[a-z]_[a-z]|^[a-z]+[A-Z]/.test(name))) return undefined;
  const places = (name: string, span: Span): Span[] =>
    Array.from(code.source(span).matchAll(new RegExp(`\\b${name}\\b`, 'g')), ({ index }) => ({
      from: span.from + index,
      to: span.from + index + name.length,
    }));
  const inBody = (name: string): Span[] =>
    places(name, fn.body).filter((use) => passagesIn(file, use).length === 0);
  const used = listed.filter((name) => inBody(name).length > 0);
  const missing = listed.find((name) =>
    places(name, { from: 0, to: code.text.length }).every((use) => encloses(passage, use)),
  );
  if (used.length === 0 || missing === undefined) return undefined;
  const base = findingFor(file, { sentence, passage }, 'suspect.doc', missing, 96);
  const clues = (): Clue[] => [
    sentenceClue('doc', sentence),
    ...codeClues(file, 'used', used.flatMap(inBody)),
  ];
  return { ...base, slots: { fn: base.slots.fn ?? '', used: listOf(used), missing }, clues };
}

function unfinished(file: AnalyzedFile, remark: Remark): Finding | undefined {
  const text = flatten(remark.sentence.text);
  const marker = UNFINISHED.exec(text);
  if (!marker || !/^$|[-.:;(*] ?$/.test(text.slice(0, marker.index))) return undefined;
  const note = text
    .slice(marker.index + marker[0].length)
    .replace(/^(\([^)]*\))?[\s:-]*|[\s.:]+$/g, '')
    .replace(/``/g, '`');
  const isQuotable = note.length >= 12 && note.length <= 170 && note.split('`').length % 2 === 1;
  const base = findingFor(
    file,
    remark,
    isQuotable ? 'suspect.todo' : 'suspect.marker',
    note,
    isQuotable &&
      note.split(' ').length > 3 &&
      !HOUSEKEEPING.test(remark.passage.gist.slice(remark.passage.gist.search(UNFINISHED)))
      ? 72
      : 34,
  );
  return {
    ...base,
    slots: { ...base.slots, marker: { prose: marker[0] }, claim: { prose: isQuotable ? note : '' } },
    identity: [note || holderName(file, base.site)],
  };
}
