import { expect, it } from 'vitest';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import { NEW_READER, open, symbolNamed, topicOf, variantsOf } from './asking';

/** `[[a|b]]` in the code: with `a` the topic comes ahead of the plain question, and with `b` it is minor. */
type Case = readonly [topic: string, minorWhen: string, code: string];

const py = (body: string): string => `def work(self, items, item):\n${body.replace(/^/gm, '    ')}\n`;
const REST = 'send(items)\nsave(items)';
const LONG_COMMENT = `# ${'The peer drops such a frame without a word. '.repeat(3)}`;

// prettier-ignore
const CASES: readonly Case[] = [
  ['error.rejected-case', 'nothing is left to follow the case through', py(`if item.size % 2:\n    raise Odd()\n[[${REST}|]]`)],
  ['error.rejected-case', 'two options only exclude each other', py(`if item.fast and [[item.size % 2|item.safe]]:\n    raise Odd()\n${REST}`)],
  ['error.rejected-case', 'a long comment tells the whole story', py(`[[# Odd ones are lost.|${LONG_COMMENT}]]\nif item.size % 2:\n    raise Odd()\n${REST}`)],
  ['error.rejected-case', 'a long comment in Chinese does', py(`# 对端会悄悄丢弃这样的帧。[[|${'它不会报告任何错误，发送方也不会重试。'.repeat(3)}]]\nif item.size % 2:\n    raise Odd()\n${REST}`)],
  ['error.rejected-case', 'it holds for one case of a match', py(`[[if item.is_new:|match item.kind:]]\n    [[if item.size % 2:|case "a":]]\n        [[raise Odd()|if item.size % 2: raise Odd()]]\n${REST}`)],
  ['error.swallowed-error', 'a comment names the failure', py(`try:\n    send(item)\nexcept OSError:\n    pass[[|  # The peer has gone.]]\n${REST}`)],
  ['error.swallowed-error', 'it reports the failure and nothing follows', py(`try:\n    send(item)\nexcept OSError:\n    logger.error("Lost.")\n[[${REST}|]]`)],
  ['error.swallowed-error', 'a comment above says what may fail', py(`# [[Say goodbye.|This fails if the peer has gone.]]\ntry:\n    send(item)\nexcept OSError:\n    pass\n${REST}`)],
  ['error.default-on-failure', 'the documentation names the error', py('"""Gives None on [[failure|OSError]]."""\ntry:\n    return fetch(item)\nexcept OSError:\n    return None')],
  ['error.default-on-failure', 'the handler reports the cause', py('try:\n    return fetch(item)\nexcept OSError:\n    [[|logger.warning("The peer has gone.")]]\n    return None')],
  ['guard.early-return', 'its flag is only ever set up', `class Box:\n    def [[close|__init__]](self):\n        self.quiet = True\n${py(`if self.quiet:\n    return\n${REST}`).replace(/^(?=.)/gm, '    ')}`],
  ['error.undo-on-failure', 'it only closes', py('try:\n    send(item)\nexcept OSError:\n    link.[[rewind|close]]()\n    raise')],
  ['guard.early-return', 'it tests an option', py(`if [[item.kind|options.mode]] == 3:\n    return\nstart()\n${REST}`)],
  ['error.converted-error', 'the new error is named after the old', py('try:\n    send(item)\nexcept LinkError:\n    raise [[ConfigError|StoreLinkError]]()')],
  ['error.handled-in-place', 'the traceback is shown', py('try:\n    send(pack(item))\nexcept Exception:\n    self.mark([[item|traceback.format_exc()]])')],
  ['guard.extra-operand', 'the second test is the point of the check', py('if item.kind == "a" and [[not |]]is_late(items):\n    mend()\nsend(item)')],
  ['guard.corrected-value', 'the function is short', py(`if item < 0:\n    item += len(items)\nsend(item)\n[[${'step()\n'.repeat(40)}|]]`)],
  ['concurrency.awaited-in-turn', 'each step only reads', `async ${py('for one in items:\n    await self.store.[[put|get]](one)')}`],
  ['concurrency.caught-cancellation', 'the function has cancelled the task itself', `async ${py('[[start(item)|item.cancel()]]\ntry:\n    await item\nexcept CancelledError:\n    pass')}`],
  ['concurrency.lock', 'it is held for one step', py('with self.lock:\n    self.items.append(item)\n    [[self.count += 1|]]')],
  ['guard.assertion', 'it only narrows a type', py(`assert self.link [[!= item.link|is not None]]\n${REST}`)],
  ['threshold.clamp', 'an amount is only kept from being negative', py('send(max(0, item.size[[ - len(items)|]]))')],
  ['state.flag', 'it has just tested the flag itself', `class Box:\n    def send(self):\n        if self.closed: pass\n${py(`if [[item.late|self.closed]]:\n    raise Closed()\nself.closed = True\n${REST}`).replace(/^(?=.)/gm, '    ')}`],
  ['suspect.todo-comment', 'it is housekeeping', py('# TODO: [[handle the nested folders too|rename this and its twin]]\nsend(item)')],
];

it.each(CASES)('%s leads, but is minor when %s', async (topic, _why, code) => {
  const [leading, minor] = await Promise.all(
    variantsOf(code).map(async (text) => {
      const file = await open('work.py', text);
      const questions = questionsFor(file, symbolNamed(file, 'work').range, NEW_READER);
      return questions.find((question) => topicOf(question) === topic);
    }),
  );
  expect(leading).toBeDefined();
  expect(leading?.isMinor).toBeUndefined();
  expect(minor?.isMinor).toBe(true);
});
