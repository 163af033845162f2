import { callAt, calleeOf } from '../../code/calls';
import { exitsOf, statementsOf } from '../../code/control-flow';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import { mentions } from '../../code/variables';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

/** In statements. */
const LONGEST_BODY = 3;

export const awaitedInTurn: Topic = {
  id: 'concurrency.awaited-in-turn',
  finds: 'A loop that awaits one call for each item.',
  why: 'It is either a needed order or a missed chance to run them together.',
  tier: 'detail',
  keyPrefix: 'sequential',
  en: {
    ask: '{fn} awaits {step} for each of {items} in turn. Would it be safe to start them all at once?',
    hint: 'Look for anything that one round leaves for the next.',
  },
  zh: {
    ask: '{fn} 对 {items} 中的每一项依次等待 {step}。如果全部同时启动，安全吗？',
    hint: '找找有没有哪一轮依赖上一轮留下的东西。',
  },
  examples: {
    python: `
      async def send_all(rows):
          for row in rows: await send(row)`,
  },
  find: each('loop', ({ code }, loop) => {
    const { item, source, body } = loop;
    if (!item || !source || loop.tag || statementsOf(code, body).length > LONGEST_BODY) return undefined;
    const wait = ownIn(code, body, 'await').find(
      (one) =>
        aroundInScope(code, one, 'loop') === loop &&
        (code.around(one, 'if')?.from ?? -1) < loop.from &&
        mentions(code, one, code.inline(item)),
    );
    const call = callAt(code, wait);
    if (!call || exitsOf(code, loop).length > 0) return undefined;
    const [step, items] = [calleeOf(code, call), code.inline(source)];
    return {
      site: loop,
      body,
      identity: [step, items],
      slots: { step, items },
      obviousWhen: { 'reads do not disturb each other': NAMES.reads.starts(code.source(call.name)) },
    };
  }),
};
