import { bodyOf, exitOf, placeOf } from '../code/control-flow';
import { isField, isParameter } from '../code/variables';
import { isConstructor, scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { enumsOf, memberUsesIn, usesOfMember, type MemberUse } from '../code/enum-members';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, type Clue } from '../evidence/quotations';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { namesNothing, ROUTINE_WEIGHT } from './routine';

/** A value that moves on over time, unlike a kind or an option, of which there is only the list to learn. */
const PROGRESS = /(state|status|phase|stage)$/i;

/** Writes and tests of an enum's members. */
export const states: Rule = (file, span) =>
  memberUsesIn(file, span).flatMap((use) => memberAt(file, use) ?? []);

function memberAt(file: AnalyzedFile, use: MemberUse): Finding | undefined {
  const { code } = file;
  const scope = scopeOf(code, use);
  const symbol = symbolOf(file, use);
  if (!scope || !symbol) return undefined;
  const { uses = [], declarations } = enumsOf(file).get(use.type) ?? {};
  const same = (mode: MemberUse['mode']): MemberUse[] =>
    usesOfMember(file, use, mode).filter((other) => other !== use);
  const otherSets = (): MemberUse[] => uses.filter(({ mode, name }) => mode === 'set' && name !== use.name);
  const member = code.inline(use);
  const declaration = declarations?.get(use.name);
  const declared = (): Clue[] => codeClues(file, 'definition', declaration ? [declaration] : []);

  if (use.mode === 'tested') {
    if (!use.subject || code.around(use, 'case')?.pattern === use.test) return undefined;
    if (namesNothing(use.name) || code.around(use, 'assert')) return undefined;
    const loopCondition = code.around(use, 'loop')?.condition;
    if (loopCondition && encloses(loopCondition, use) && code.exactly(use.subject, 'call')) return undefined;
    // Every other value fails, which leaves nothing to work out.
    const branch = code.around(use, 'if');
    const isDemand =
      branch && encloses(branch.condition, use) && / (!==?|is not) /.test(code.source(use.test));
    if (isDemand && exitOf(code, branch.then)?.way === 'raise') return undefined;
    const subject = code.inline(use.subject);
    const isKept = /^[\w.]+\.\w+$/.test(subject) || isField(file, subject, use);
    const isChoice = branch !== undefined && encloses(branch.condition, use);
    return {
      topic: 'state.test',
      site: use.test,
      slots: { subject, member, type: use.type },
      // An argument has the value that its caller chose, and a local the one that it was just given.
      weight: isParameter(code, subject, use)
        ? ROUTINE_WEIGHT
        : (isKept ? 35 : 20) +
          (isChoice && PROGRESS.test(subject) && usesOfMember(file, use, 'set').length > 0 ? 15 : 0),
      identity: [subject, member],
      clues: () => [
        ...codeClues(file, 'set', same('set')),
        ...codeClues(file, 'otherSet', otherSets()),
        ...codeClues(file, 'tested', same('tested')),
        ...declared(),
      ],
    };
  }

  const tests = usesOfMember(file, use, 'tested');
  // They are in source order, so if any lies outside the function, one at an end does.
  const hasReaction = [tests[0], tests.at(-1)].some((test) => test && !encloses(scope, test));
  const clues = (): Clue[] => [
    ...codeClues(file, 'tested', [...tests.filter((test) => !encloses(scope, test)), ...tests]),
    ...codeClues(file, 'set', same('set')),
    ...codeClues(file, 'otherSet', otherSets()),
  ];
  const site = placeOf(code, use)?.statement ?? use;
  const target = use.target && code.inline(use.target);
  if (
    target !== undefined &&
    (target.includes('.') || isField(file, target, use)) &&
    !isConstructor(symbol)
  ) {
    return {
      topic: 'state.write',
      site,
      slots: { target, member },
      // A setter has said what it does.
      weight: bodyOf(code, scope).length <= 2 ? 35 : hasReaction ? 52 : 43,
      identity: [target, member],
      clues,
    };
  }
  const call = code.around(use, 'call');
  const argument = call?.arguments.find((candidate) => encloses(candidate, use));
  if (!hasReaction || !call || !argument) return undefined;
  const isStored =
    /set|update|mark|transition|change|push|replace/i.test(code.source(call.name)) ||
    /^\w+=/.test(code.source(argument));
  if (!isStored) return undefined;
  return {
    topic: 'state.pass',
    site: call,
    slots: { member, callee: code.source(call.name) },
    weight:
      PROGRESS.test(code.source(call.name)) || PROGRESS.test(code.source(argument).split('=')[0] ?? '')
        ? 45
        : 35,
    identity: [code.source(call.name), member],
    clues,
  };
}
