import { definitionOf, targetOf } from '../code/call-graph';
import type { Code } from '../code/parsed-code';
import { callAt, calleeOf, callOfStatement, isPath, literalKind } from '../code/expressions';
import { onFrom } from '../code/control-flow';
import { distantReadsOf, isField, mentions, testsOf, usesOf } from '../code/variables';
import { documentedBy } from '../code/comments';
import { ownIn, scopeOf, setsUp } from '../code/function-scopes';
import { memberUsesIn } from '../code/enum-members';
import { symbolOf } from '../code/symbol-lookup';
import { calleeClue, codeClues, nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { phrase, type Slot } from '../wording/catalogue';
import { claimOf, findingFor, isAction, remarksIn } from './claim';
import { UNFINISHED } from './suspect';

/** "Before" and "after" as an order of actions, and not as a place in a text or a list. */
export const TIMING =
  /\b(?:before|after)\s+(?:we\b|(?!str|anyth|everyth|noth|someth|trail|lead|clos\w+ (?:br|qu|pa)|open\w+ (?:br|qu|pa))[a-z]+ing\b)|\b(?:must|needs?\s+to|has\s+to|have\s+to)\s+(?:be\s+(?:done|called|set|run)|happen|come|run|go|do\s+this)\s+(?:before|after|first|last)\b|\border\s+(?:matters|is\s+important)|必须先|之前先/i;

/** Steps whose order may matter. */
export const orderings: Rule = (file, span) => [
  ...remarksIn(file, span, TIMING).flatMap((remark) => {
    const claim = claimOf(remark.sentence);
    if (claim === undefined || !TIMING.test(claim) || UNFINISHED.test(remark.sentence.text)) return [];
    const isStressed =
      /\b(must|has to|have to|needs? to|BEFORE|AFTER)\b/.test(claim) ||
      claim.length + 12 < remark.sentence.text.length;
    const isDoc = remark.passage.form === 'docstring' || documentedBy(file, remark.passage);
    if (
      (isDoc && !isStressed) ||
      (remark.passage.form === 'trailing comment' && !isAction(claim)) ||
      /\byou\b|n't need|no need|^(the )?(user|caller)|^keep\b.*\bafter\b/i.test(claim) ||
      !(isAction(claim) || /\b(must|required|has to|want)\b(?! be an? )/.test(claim))
    ) {
      return [];
    }
    return [
      findingFor(
        file,
        remark,
        'ordering.stated',
        claim,
        isStressed && !isDoc && !claim.includes('. ') ? 70 : 35,
      ),
    ];
  }),
  ...file.code
    .touching(span, 'block')
    .filter((block) => block.statements.length > 1 && scopeOf(file.code, block))
    .flatMap(({ statements }) =>
      statements.flatMap((first, index) => {
        const second = statements[index + 1];
        if (!second || second.to < span.from || first.from > span.to) return [];
        return (
          neighbours(file, first, second) ??
          detached(file, first, second, onFrom(statements, index + 2)) ??
          []
        );
      }),
    ),
];

/** A write to shared state, beside a point where other code runs. */
function neighbours(file: AnalyzedFile, first: Span, second: Span): Finding | undefined {
  const { code } = file;
  const site = { from: first.from, to: second.to };
  const earlier = writeIn(file, first);
  const finding = (
    topic: Finding['topic'],
    write: Write,
    step: Slot,
    stepText: string,
    weight: number,
  ): Finding => ({
    topic,
    site,
    slots: { write: write.words, field: write.text, step },
    weight,
    identity: [write.text, stepText],
    clues: () => [...nameClues(file, write.text, site), ...calleeClue(file, callOfStatement(code, second))],
  });

  if (!earlier) {
    const yielded = yieldedBy(code, first);
    const awaited = callAt(code, code.opening(first, 'await'));
    const later = yielded === undefined && !awaited ? undefined : writeIn(file, second);
    if (later && yielded !== undefined) return finding('ordering.after-yield', later, yielded, yielded, 56);
    const step = awaited && calleeOf(code, awaited);
    // That what has been closed is then forgotten is routine.
    const isBlanked = literalKind(code, code.opening(second, 'assign')?.value) === 'nothing';
    return later && step !== undefined && !isBlanked && distantReadsOf(file, later.text, second).length > 0
      ? finding('ordering.after-await', later, step, step, 50)
      : undefined;
  }
  const yielded = yieldedBy(code, second);
  const [holder = ''] = earlier.text.split('.');
  // Filling in the very object that is then yielded has only one possible order.
  if (yielded === holder) return undefined;
  if (yielded !== undefined) return finding('ordering.before-yield', earlier, yielded, yielded, 57);

  const call = callOfStatement(code, second);
  const symbol = symbolOf(file, first);
  if (!call || !isField(file, earlier.text, first) || mentions(code, second, earlier.text)) return undefined;
  const step = calleeOf(code, call);
  const target = targetOf(file, call);
  const body = target && definitionOf(file, target)?.body;
  const reads = body
    ? usesOf(code, earlier.text, body).filter((use) => code.around(use, 'assign')?.target.from !== use.from)
    : [];
  // What has just been made must plainly exist before it is used.
  const isMade = callAt(code, code.opening(first, 'assign')?.value) !== undefined;
  if (reads.length > 0 && symbol && !setsUp(symbol) && !isMade) {
    return {
      ...finding('ordering.before-call', earlier, step, step, 47),
      clues: () => [...codeClues(file, 'used', reads), ...calleeClue(file, call)],
    };
  }
  const isAwaited = ownIn(code, second, 'await').some((wait) => callAt(code, wait) === call);
  const isFlag = literalKind(code, code.opening(first, 'assign')?.value) !== undefined;
  return isAwaited && isFlag && testsOf(file, earlier.text, first).length > 0
    ? finding('ordering.before-await', earlier, step, step, 54)
    : undefined;
}

/** `old = self.x`, then `self.x` is overwritten: to be put back later, or to work on the old value alone. */
function detached(file: AnalyzedFile, first: Span, second: Span, rest: readonly Span[]): Finding | undefined {
  const { code } = file;
  const clear = code.opening(second, 'assign');
  const [save] = clear && !clear.tag ? code.within(first, 'assign') : [];
  if (!clear || !save?.value || save.to < first.to - 1) return undefined;
  const [name, field] = [code.inline(save.target), code.inline(save.value)];
  if (field !== code.inline(clear.target) || !isPath(field) || !field.includes('.') || !/^\w+$/.test(name)) {
    return undefined;
  }
  const later = { from: second.to, to: rest.at(-1)?.to ?? second.to };
  const restore = code
    .within(later, 'assign')
    .find(({ target, value }) => value && code.inline(target) === field && code.inline(value) === name);
  const site = { from: first.from, to: second.to };
  const shared = { site, slots: { field, name }, identity: [field] };
  // The `finally` block has a question of its own.
  if (restore && code.around(restore, 'finally')) return undefined;
  if (restore) {
    return {
      ...shared,
      topic: 'ordering.restore',
      weight: 54,
      clues: () => [...codeClues(file, 'set', [restore]), ...nameClues(file, field, site)],
    };
  }
  const isEmptied =
    clear.value && (literalKind(code, clear.value) === 'nothing' || code.exactly(clear.value, 'container'));
  const uses = usesOf(code, name, later);
  return isEmptied && uses.length > 0 && !code.opening(rest[0] ?? first, 'return')
    ? {
        ...shared,
        topic: 'ordering.detach',
        weight: 57,
        clues: () => [...codeClues(file, 'usedBelow', uses, 1), ...nameClues(file, field, site)],
      }
    : undefined;
}

interface Write {
  readonly text: string;
  readonly words: Slot;
}

function writeIn(file: AnalyzedFile, statement: Span): Write | undefined {
  const { code } = file;
  const assign: Construct<'assign'> | undefined = code.opening(statement, 'assign');
  if (assign) {
    const text = code.inline(assign.target);
    const isShared = isPath(text) && (text.includes('.') || isField(file, text, statement));
    return isShared ? { text, words: phrase('sets', { target: text }) } : undefined;
  }
  const call = code.opening(statement, 'call');
  const [member] =
    call && /update|set|mark|transition/i.test(code.source(call.name)) ? memberUsesIn(file, call) : [];
  return member && { text: code.inline(member), words: phrase('records', { value: code.inline(member) }) };
}

function yieldedBy(code: Code, statement: Span): string | undefined {
  const value = code.opening(statement, 'yield')?.value;
  const call = callAt(code, value);
  if (call) return calleeOf(code, call);
  return value && isPath(code.source(value)) ? code.source(value) : undefined;
}
