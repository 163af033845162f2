import { assuming } from '../../changes/branches';
import { isCapitalised, isName, lastName, literalKind } from '../../code/expressions';
import type { ParsedCode } from '../../code/parsed-code';
import { encloses } from '../../code/spans';
import type { Span } from '../../code/syntax-facts';
import { assignsTo, isInCondition } from '../../code/variables';
import { quoteMessage, quoteWritesAndTests } from '../../evidence/quotations';
import { phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { isEndOfRange, isLimitName, namesLimit, otherAtEquality } from '../shared/limits';
import { each, type Topic } from '../topic';

/** Smaller whole numbers count the parts of something, and are not a choice. */
const SMALLEST_CHOICE = 5;
/** The edges of ASCII and of one or two bytes, which nobody chose. */
const WIDTHS = new Set([127, 128, 255, 65535]);

export const comparedWithLimit: Topic = {
  id: 'threshold.compared-with-limit',
  finds: 'A condition that compares a value with a named limit, or with a number that someone chose.',
  why: 'The limit protects something, and has an edge.',
  tier: 'minor',
  keyPrefix: 'comparison',
  en: {
    ask: '{fn} tests {test}. Suppose that this {held}: for which real input would something change, and who would notice?',
    number:
      '{fn} tests {test}. Suppose that it said {other}: which real value is exactly {limit}, and what would then go wrong for it?',
    hint: 'Find where the limit is set, then try a value below it, at it and above it.',
  },
  zh: {
    ask: '{fn} 判断 {test}。假如这个条件 {held}：对哪种实际的输入，结果会不一样？谁会察觉？',
    number: '{fn} 判断 {test}。假如换成 {other}：实际中哪种值恰好等于 {limit}？它会因此出什么问题？',
    hint: '找到界限在哪里设定，再分别代入低于、等于、高于它的值。',
  },
  examples: {
    python: `
      if size > self.max_size: trim()
      if depth > 40: stop()`,
  },
  nearMisses: { python: 'if size > self.generation: trim()' },
  find: each('compare', (file, site) => {
    const { code } = file;
    if (!site.operator || !isInCondition(code, site)) return undefined;
    const bound = [site.right, site.left].find(
      (side) => isChosenNumber(code, side) || namesLimit(code, side),
    );
    const other = bound === site.right ? site.left : site.right;
    if (!bound || literalKind(code, other)) return undefined;
    const [test, limit, value] = [code.inline(site), code.inline(bound), code.inline(other)];
    const [loop, branch] = [code.around(site, 'loop'), code.around(site, 'if')];
    const body = branch && encloses(branch.condition, site) ? branch.then : undefined;
    // A counter's bound and a position's limit only mark the end of the data, and a running maximum is no limit.
    const isEndOfData =
      (loop &&
        !encloses(loop.body, site) &&
        (loop.tag === 'count' || (isName(limit) && !isCapitalised(limit)))) ||
      (isName(limit) && NAMES.position.is(value));
    if (isEndOfData || (body && assignsTo(code, body, limit)) || isEndOfRange(code, site, value))
      return undefined;
    if (
      isLimitName(value) ||
      NAMES.option.isIn(lastName(value)) ||
      NAMES.extreme.is(lastName(limit)) ||
      NAMES.rangeOfType.starts(lastName(limit))
    )
      return undefined;
    const edit = otherAtEquality(code, site.operator);
    const isNumber = literalKind(code, bound) !== undefined;
    const isValueBelow = edit.text.startsWith('<') === (bound === site.right);
    const holdsWithinLimit = isValueBelow !== NAMES.lowerLimit.isIn(limit);
    const held = holdsWithinLimit ? phrase('always held', '总是成立') : phrase('never held', '从不成立');
    return {
      site,
      body,
      identity: [test],
      slots: { test, limit, held, other: edit.text },
      variant: isNumber ? 'number' : undefined,
      change: () => (isNumber ? [edit] : assuming(file, site, holdsWithinLimit)),
      evidence: () => [
        ...(body ? quoteMessage(file, body) : []),
        ...quoteWritesAndTests(file, limit, site),
        ...quoteWritesAndTests(file, value, site),
      ],
    };
  }),
};

function isChosenNumber(code: ParsedCode, span: Span): boolean {
  if (literalKind(code, span) !== 'number') return false;
  // A number in hexadecimal reads as 0 here, and is a mask or a code.
  const value = Math.abs(parseFloat(code.source(span).replaceAll('_', '')));
  return !WIDTHS.has(value) && (value >= SMALLEST_CHOICE || !Number.isInteger(value));
}
