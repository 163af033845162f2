import { holds, type OutlineSymbol } from '../../outline/outline';
import { callersOf, parametersOf, targetOf } from '../code/call-graph';
import { calleeOf, callOfStatement, isConstantName, isPath, literalKind, wordsOf } from '../code/expressions';
import { bodyOf, chainOf } from '../code/control-flow';
import { isField } from '../code/variables';
import { aroundInScope, isConstructor, ownIn } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { calleeClue, callerClues, codeClues, definitionClue, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { subjectFor } from '../wording/function-names';
import { listOf } from '../wording/catalogue';

type Fn = Construct<'function'>;

const INNER_WORDS = new Set([
  'impl',
  'inner',
  'internal',
  'do',
  'imp',
  'locked',
  'unlocked',
  'unchecked',
  'core',
]);

/** Functions that hand their work on, and what that keeps from whom. */
export const delegations: Rule = (file, span) =>
  file.code.touching(span, 'function').flatMap((fn) => {
    const symbol = symbolOf(file, fn);
    if (symbol?.kind !== 'function') return [];
    return [split(file, fn, symbol) ?? forwarding(file, fn, symbol), generator(file, fn, symbol)].flatMap(
      (finding) => finding ?? [],
    );
  });

/** `x` calls `x_impl`. */
function split(file: AnalyzedFile, fn: Fn, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  const stem = wordsOf(symbol.name).join();
  for (const call of code.within(fn.body, 'call')) {
    const name = code.source(call.name);
    if (name === symbol.name || name.length <= symbol.name.length || name.length > symbol.name.length + 11) {
      continue;
    }
    const words = wordsOf(name);
    const target =
      words.filter((word) => !INNER_WORDS.has(word)).join() === stem ? targetOf(file, call) : undefined;
    if (!target || holds(symbol, target)) continue;
    // `Base._reset(self)` is another class's business.
    if (call.receiver && /^[A-Z]/.test(code.source(call.receiver)) && code.source(call.receiver) !== 'Self')
      continue;
    // As one of two ways, it is a helper and not the real work.
    const branch = aroundInScope(code, call, 'if');
    if (branch && chainOf(code, branch).otherwise) continue;
    const marks = words.filter((word) => INNER_WORDS.has(word));
    const direct = callersOf(file, target).filter((other) => !encloses(fn, other));
    return {
      topic: 'delegation.split',
      site: call,
      slots: { fn: subjectFor(file, symbol), inner: target.name },
      // What a wrapper of a few lines adds can be read off it.
      weight: ownIn(code, fn.body, 'if').length > 0 && bodyOf(code, fn).length > 3 ? 50 : 35,
      // A file that pairs several functions with the same word has one reason for all of them.
      identity: marks.length > 0 ? marks : [symbol.qualifiedName],
      clues: () => [
        ...definitionClue(file, target),
        ...codeClues(file, 'directCall', direct),
        ...callerClues(file, symbol),
      ],
    };
  }
  return undefined;
}

/** A body that is one call, with nothing of its own but perhaps a fixed argument. */
function forwarding(file: AnalyzedFile, fn: Fn, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  const [only, ...others] = bodyOf(code, fn);
  const call =
    only && others.length === 0 && !code.opening(only, 'assign') ? callOfStatement(code, only) : undefined;
  if (
    !call ||
    call.tag === 'new' ||
    isConstructor(symbol) ||
    /^__\w+__$|^(toString|hashCode|equals|fmt|String|Error|default|len|size|is_?[eE]mpty)$/.test(symbol.name)
  ) {
    return undefined;
  }
  const target = targetOf(file, call);
  const receiver = call.receiver && code.inline(call.receiver);
  const valueOf = (argument: Span): string =>
    code.inline(argument).replace(/^\w+=|^\*+|\.\.\.$|^\.\.\./g, '');
  const isFixed = (argument: Span): boolean =>
    /^(boolean|number|nothing)$/.test(
      literalKind(code, { from: argument.to - valueOf(argument).length, to: argument.to }) ?? '',
    ) || isConstantName(valueOf(argument));
  if (
    target === symbol ||
    !call.arguments.every((argument) => isFixed(argument) || isPath(valueOf(argument)))
  ) {
    return undefined;
  }
  const fixed = call.arguments.filter(isFixed).map((argument) => code.inline(argument));
  const callee = calleeOf(code, call);
  const clues = (): Clue[] => [
    ...calleeClue(file, call),
    ...callerClues(file, symbol),
    ...(target
      ? codeClues(
          file,
          'directCall',
          callersOf(file, target).filter((other) => other !== call),
        )
      : []),
  ];
  const site = { from: fn.from, to: fn.to };
  const shared = { site: code.lineOf(fn.to) - code.lineOf(fn.from) < 15 ? site : call, clues };
  const isAnnounced = fixed.some(
    (value) => value === '0' || wordsOf(symbol.name).includes(wordsOf(value).at(-1) ?? ''),
  );
  if (fixed.length > 0 && target && !isAnnounced) {
    return {
      ...shared,
      topic: 'delegation.preset',
      slots: { callee, fixed: listOf(fixed) },
      weight: 35,
      identity: [callee, ...fixed],
    };
  }
  const passesAll =
    parametersOf(file, fn).filter(({ name }) => !/^(self|cls)$/.test(code.source(name))).length ===
    call.arguments.length;
  if (!passesAll || fixed.length > 0) return undefined;
  if (target && target.name !== symbol.name && !isDecorated(fn, symbol)) {
    // A public name for a private helper explains itself.
    const weight = /^[_#]/.test(target.name) ? 30 : 35;
    return { ...shared, topic: 'delegation.forward', slots: { callee }, weight, identity: [callee] };
  }
  // A type that forwards many methods to one field has made one decision.
  return receiver !== undefined && isField(file, receiver, call) && code.source(call.name) === symbol.name
    ? {
        ...shared,
        topic: 'delegation.wrapper',
        slots: { callee, receiver },
        weight: 30,
        identity: [receiver],
      }
    : undefined;
}

function generator(file: AnalyzedFile, fn: Fn, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  const [first] = ownIn(code, fn.body, 'yield');
  if (!first || isDecorated(fn, symbol) || /^__|^\[|^_?iter/.test(symbol.name)) return undefined;
  // A file that streams does so everywhere, for one reason.
  return {
    topic: 'idiom.generator',
    site: first,
    slots: {},
    // Stopping early matters where there is something to leave undone.
    weight:
      (['await', 'try', 'raise'] as const).some((role) => ownIn(code, fn.body, role).length > 0) ||
      /^async/.test(code.source(fn))
        ? 33
        : 27,
    identity: [],
    clues: () => callerClues(file, symbol),
  };
}

function isDecorated(fn: Fn, { span = fn }: OutlineSymbol): boolean {
  return span.from < fn.from;
}
