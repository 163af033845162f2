import type { Code } from '../code/code';
import { absentIn, callAt, calleeOf, isPath, literalKind, subjectOf } from '../code/expressions';
import { breaksOutOf, exitOf, headOf, placeOf, restOfScope, statementsOf } from '../code/flow';
import { isInCondition, mentions, usesOf } from '../code/names';
import { aroundInScope, ownIn } from '../code/scope';
import { codeClues, nameClues, type Clue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule } from '../finding';
import { conditionText, holderName, whenPhrase } from './phrases';

type Loop = Construct<'loop'>;

/** Why a loop ends, which way it runs, and what it remembers. */
export const loops: Rule = (file, span) =>
  file.code
    .touching(span, 'loop')
    .flatMap((loop) =>
      [endless, backwards, converging, search, flag, sequential].flatMap((find) => find(file, loop) ?? []),
    );

function endless(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  if (loop.tag !== 'forever') return undefined;
  const exits = exitsOf(code, loop);
  const checks = exits
    .map((exit) => aroundInScope(code, exit, 'if'))
    .map((check) => (check && check.from > loop.from ? check : undefined));
  const [check] = checks;
  const shared = {
    site: loop,
    body: loop.body,
    identity: [holderName(file, loop), check ? conditionText(code, check) : ''],
    clues: () =>
      codeClues(
        file,
        'exit',
        exits.map((exit, index) => checks[index]?.condition ?? exit),
        3,
      ),
  };
  const absent = check && absentIn(code, check.condition);
  // Reading until there is no more needs no explaining.
  if (
    absent &&
    exits.length === 1 &&
    code.source(loop.body).includes(`${code.inline(absent)} = `) &&
    /\.(read|recv)\w*\(/.test(code.source(loop.body))
  ) {
    return undefined;
  }
  const isOnlyExit = check && exits.length === 1 && exitOf(code, check.then)?.from === exits[0]?.from;
  return isOnlyExit &&
    conditionText(code, check).length > 6 &&
    conditionText(code, check).length < 70 &&
    ownIn(code, loop.body, 'raise').length === 0
    ? { ...shared, topic: 'loop.until', slots: { when: whenPhrase(code, check) }, weight: 54 }
    : { ...shared, topic: 'loop.forever', slots: {}, weight: 52 };
}

function backwards(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  const counter =
    loop.tag === 'while' && loop.condition && /^(\w+) >=? 0$/.exec(code.inline(loop.condition))?.[1];
  const countsDown =
    counter &&
    code.source(loop.body).includes(`${counter} -= 1`) &&
    code.source(loop.body).includes(`[${counter}`);
  if (loop.tag !== 'reverse' && !countsDown) return undefined;
  const item = loop.item
    ? code.inline(loop.item)
    : loop.condition && code.inline(subjectOf(code, loop.condition));
  const indexed = code
    .within(loop.body, 'index')
    .find(({ key }) => item && mentions(code, key, item))?.container;
  const reversed =
    loop.source &&
    code
      .inline(loop.source)
      .replace(/^reversed\((.*)\)$/, '$1')
      .replace(/(\.iter\(\))?(\[::-1\]|\.\w*[rR]ev\w*\(\))$/, '');
  const items =
    reversed !== undefined && !/^range\(|\.\./.test(reversed) ? reversed : indexed && code.inline(indexed);
  if (items === undefined) return undefined;
  const clues = (): Clue[] => nameClues(file, items, loop);
  return {
    topic: 'loop.reverse',
    site: loop,
    body: loop.body,
    slots: { items },
    weight: 55,
    identity: [items],
    clues,
  };
}

/** A `while` whose condition does not simply count. */
function converging(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  if (loop.tag !== 'while' || !loop.condition) return undefined;
  const condition = code.inline(loop.condition);
  const subject = code.inline(subjectOf(code, loop.condition));
  const statements = statementsOf(code, loop.body);
  const counts = statements.some((statement) => {
    const step = code.opening(statement, 'assign');
    return (
      step?.tag === 'update' &&
      mentions(code, loop.condition ?? loop, code.inline(step.target)) &&
      (!step.value || literalKind(code, step.value))
    );
  });
  if (
    counts ||
    /hasNext|\b(next|peek|read\w*|Next|Scan)\(|^let |\+\+|--|\.done$|\?$|^\w{1,3} [<>]=? \w{1,3}$/.test(
      condition,
    )
  ) {
    return undefined;
  }
  // One thing that the body moves along, or a call that says "more", needs no explaining.
  const isSimple = !code.exactly(loop.condition, 'and') && !code.exactly(loop.condition, 'or');
  const advances = ownIn(code, loop.body, 'assign').some(({ target }) => code.source(target) === subject);
  if (isSimple && (advances || code.exactly(loop.condition, 'call'))) return undefined;
  const feedsItself =
    isPath(condition) &&
    ownIn(code, loop.body, 'call').some(
      (call) =>
        call.receiver &&
        code.inline(call.receiver) === condition &&
        /^(append|push|add|extend)/.test(code.source(call.name)),
    );
  const shared = {
    site: loop,
    body: loop.body,
    slots: { condition, when: whenPhrase(code, { condition: loop.condition }) },
    identity: [condition],
    clues: () => nameClues(file, subject, loop),
  };
  return feedsItself
    ? { ...shared, topic: 'loop.worklist', weight: 56 }
    : { ...shared, topic: 'loop.while', weight: 43 };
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
  const condition = conditionText(code, check);
  if (/^(!|not )?\w{1,3}$|\berr != /.test(condition)) return undefined;
  const [next] = placeOf(code, loop)?.after ?? [];
  return {
    topic: loop.tag === 'count' && exit.way === 'break' ? 'guard.stop' : 'loop.search',
    site: code.lineOf(loop.to) - code.lineOf(loop.from) < 15 ? loop : check,
    body: loop.body,
    slots: { when: whenPhrase(code, check) },
    weight: 46,
    identity: [code.inline(loop.source), condition],
    clues: () => [
      ...codeClues(file, 'afterLoop', next ? [next] : []),
      ...nameClues(file, code.inline(loop.source ?? loop), loop),
    ],
  };
}

/** A local that is set inside the loop and tested after it. */
function flag(file: AnalyzedFile, loop: Loop): Finding | undefined {
  const { code } = file;
  for (const write of ownIn(code, loop.body, 'assign')) {
    const name = code.inline(write.target);
    if (write.tag || literalKind(code, write.value) !== 'boolean' || !/^\w+$/.test(name)) continue;
    const check = aroundInScope(code, write, 'if');
    if (!check || check.from < loop.from) continue;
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
      weight: 49,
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
    (wait) => aroundInScope(code, wait, 'loop') === loop && mentions(code, wait, code.inline(item)),
  );
  const call = callAt(code, waited);
  if (!call) return undefined;
  const slots = { step: calleeOf(code, call), items: code.inline(source) };
  return {
    topic: 'concurrency.sequential',
    site: loop,
    body: loop.body,
    slots,
    weight: 44,
    identity: Object.values(slots),
  };
}

function exitsOf(code: Code, loop: Loop): Span[] {
  const breaks = ownIn(code, loop.body, 'break').filter((exit) => breaksOutOf(code, exit, loop));
  return [...breaks, ...ownIn(code, loop.body, 'return')].sort((a, b) => a.from - b.from);
}
