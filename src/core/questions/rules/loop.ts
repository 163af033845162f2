import type { Code } from '../code/parsed-code';
import { callAt, calleeOf, isPath, literalKind, operatorOf, subjectOf } from '../code/expressions';
import { exitOf, exitsOf, headOf, placeOf, restOfScope, statementsOf } from '../code/control-flow';
import { isInCondition, mentions, usesOf } from '../code/variables';
import { aroundInScope, ownIn } from '../code/function-scopes';
import { codeClues, nameClues, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { conditionText, holderName, whenPhrase } from './phrases';

type Loop = Construct<'loop'>;

/** How a loop goes through its items: in which direction, how far, and what it remembers. */
export const loops: Rule = (file, span) =>
  file.code
    .touching(span, 'loop')
    .flatMap((loop) => [backwards, search, flag, sequential].flatMap((find) => find(file, loop) ?? []));

function backwards(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  if (loop.tag !== 'reverse' && loop.tag !== 'countdown' && !countsDown(code, loop)) return undefined;
  const counter = loop.item ?? (loop.condition && subjectOf(code, loop.condition));
  const indexed = code
    .within(loop.body, 'index')
    .find(({ key }) => counter && mentions(code, key, code.inline(counter)));
  const walked = loop.tag === 'reverse' ? loop.source : indexed?.container;
  // A walk that starts at a given position does not start at the end.
  if (!walked || (loop.condition && code.exactly(loop.condition, 'and'))) return undefined;
  const items = code.inline(walked);
  return {
    topic: 'loop.reverse',
    site: loop,
    body: loop.body,
    slots: { items },
    weight: 55,
    identity: [items],
    clues: () => nameClues(file, items, loop),
  };
}

/** `while index >= 0`, with `index -= 1` in its body. */
function countsDown(code: Code, { tag, condition, body }: Loop): boolean {
  const counter =
    tag === 'while' && condition ? /^(\w+) >=? 0$/.exec(code.inline(condition))?.[1] : undefined;
  return (
    counter !== undefined &&
    ownIn(code, body, 'assign').some((step) => code.source(step) === `${counter} -= 1`)
  );
}

/** A loop over items that ends at the first match. */
function search(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  const last = statementsOf(code, loop.body).at(-1);
  const check = last && code.opening(last, 'if');
  const exit = check && exitOf(code, check.then);
  if (!loop.source || !check || check.tag === 'value' || (exit?.way !== 'break' && exit?.way !== 'return')) {
    return undefined;
  }
  // Which item matched makes no difference to a yes or no.
  if (exit.way === 'return' && literalKind(code, exit.value) === 'boolean') return undefined;
  if (
    exit.way === 'break' &&
    statementsOf(code, check.then).length === 1 &&
    isPath(code.inline(check.condition))
  ) {
    return undefined;
  }
  if (code.within(check.then, 'assign').some(({ value }) => literalKind(code, value) === 'boolean'))
    return undefined;
  // Items that equal one literal are all alike, so it cannot matter which is found.
  const compare = code.exactly(check.condition, 'compare');
  const isItem = compare && loop.item && code.source(compare.left) === code.source(loop.item);
  if (isItem && /^===?$/.test(operatorOf(code, compare)) && literalKind(code, compare.right))
    return undefined;
  const condition = conditionText(code, check);
  // A scan for the first character that is not a blank, or the like, can only mean the first.
  if (/ (!==?|not in) \(?['"].{1,2}['"]/.test(condition)) return undefined;
  if (/^(!|not )?\w{1,3}$|\berr != /.test(condition)) return undefined;
  if (/^\w+ ===? '.{1,2}'( \|\| \w+ ===? '.{1,2}')+$/.test(condition)) return undefined;
  if (!keepsMatch(code, loop, check.then) || /quit|stop|fail|abort|cancel/i.test(condition)) return undefined;
  const [next] = placeOf(code, loop)?.after ?? [];
  return {
    topic: loop.tag?.startsWith('count') && exit.way === 'break' ? 'guard.stop' : 'loop.search',
    site: code.lineOf(loop.to) - code.lineOf(loop.from) < 15 ? loop : check,
    body: loop.body,
    slots: { when: whenPhrase(code, check) },
    // A key is looked up on the understanding that it is unique.
    weight: / (===?|is) (?!None|not)|exists|isfile/.test(condition) ? 29 : 44,
    identity: [code.inline(loop.source), condition],
    clues: () => [
      ...codeClues(file, 'afterLoop', next ? [next] : []),
      ...nameClues(file, code.inline(loop.source ?? loop), loop),
    ],
  };
}

/** If nothing that the round knew outlives it, any match would do. */
function keepsMatch(code: Code, loop: Loop, onMatch: Span): boolean {
  const locals = ownIn(code, { from: loop.body.from, to: onMatch.from }, 'assign');
  const known = [loop.item, ...locals.map(({ target }) => target)];
  const names = known.flatMap((span) => (span && code.source(span).match(/[\w$]+/g)) ?? []);
  const later = exitOf(code, onMatch)?.way === 'break' ? [onMatch, restOfScope(code, loop)] : [onMatch];
  return !loop.item || names.some((name) => later.some((span) => mentions(code, span, name)));
}

/** A local that is set inside the loop and tested after it. */
function flag(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  for (const write of ownIn(code, loop.body, 'assign')) {
    const name = code.inline(write.target);
    if (write.tag || literalKind(code, write.value) !== 'boolean' || !/^\w+$/.test(name)) continue;
    const check = aroundInScope(code, write, 'if');
    // A flag that is set on the way out only reports that a search succeeded.
    if (!check || check.from < loop.from || exitOf(code, check.then)?.way === 'break') continue;
    const [use] = usesOf(code, name, restOfScope(code, loop));
    const steersLoop = usesOf(code, name, loop.body).some((own) => isInCondition(code, own));
    if (!use || !isInCondition(code, use) || steersLoop) continue;
    const site =
      code.lineOf(write.to) - code.lineOf(check.from) < 12
        ? { from: headOf(check).from, to: write.to }
        : write;
    const clues = (): Clue[] => [...codeClues(file, 'tested', [use]), ...nameClues(file, name, write)];
    return {
      topic: 'loop.flag',
      site,
      slots: { name },
      weight: 35,
      identity: [holderName(file, loop), name],
      clues,
    };
  }
  return undefined;
}

/** One `await` per item, where all could be started at once. */
function sequential(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  const { item, source } = loop;
  if (!item || !source || loop.tag || /^(async|for await)/.test(code.source(loop))) return undefined;
  if (statementsOf(code, loop.body).length > 3 || exitsOf(code, loop).length > 0) return undefined;
  const waited = ownIn(code, loop.body, 'await').find(
    (wait) =>
      aroundInScope(code, wait, 'loop') === loop &&
      (code.around(wait, 'if')?.from ?? -1) < loop.from &&
      mentions(code, wait, code.inline(item)),
  );
  const call = callAt(code, waited);
  if (!call) return undefined;
  const slots = { step: calleeOf(code, call), items: code.inline(source) };
  return {
    topic: 'concurrency.sequential',
    site: loop,
    body: loop.body,
    slots,
    // Reads plainly do not disturb each other.
    weight: /^(get|load|fetch|read|list)/.test(code.source(call.name)) ? 33 : 44,
    identity: Object.values(slots),
  };
}
