import { expect, it } from 'vitest';
import { replacedMethod } from '../../../src/core/questions/topics/across';
import { everyQuestion, topicOf, variantsOf } from './asking';
import { askedOn } from './topic-examples';

/** `[[a|b]]` in the code: with `a` the topic is asked, and with `b` it would presume something false. */
type Case = readonly [topic: string, falseWhen: string, path: string, code: string];

const py = (body: string): string => `async def work(self, item):\n${body.replace(/^/gm, '    ')}\n`;
const go = (body: string): string => `package a\nfunc work(item any) {\n${body}\n}\n`;

// prettier-ignore
const CASES: readonly Case[] = [
  ['error.swallowed-error', 'the report ends the program', 'a.go', go('if err := send(item); err != nil {\nlog.[[Print|Fatal]](err)\n}\nsave(item)\nshow(item)')],
  ['idiom.unsafe-code', 'it only measures a type', 'a.go', go('use(unsafe.[[Pointer|Sizeof]](item))')],
  ['retry.retry-after-error', 'the loop goes on to its next item', 'a.go', go('for [[i := 0; i < 3; i++|rest != ""]] {\nv, err := next(item)\nif err != nil {\ncontinue\n}\nreturn v\n}')],
  ['suspect.forgotten-state', 'the members are only taken out of a set', 'a.py', 'def show(item):\n    if item.mode != Mode.OPEN:\n        send(item)\ndef work(modes):\n    modes.[[enter|remove]](Mode.OPEN)\n    modes.[[enter|remove]](Mode.SHUT)\n'],
  ['concurrency.caught-cancellation', 'a finished task is only asked for its error', 'a.py', py('try:\n    [[await item|item.exception()]]\nexcept CancelledError:\n    pass')],
  ['concurrency.caught-cancellation', 'the thread interrupts itself again', 'A.java', 'class A extends Thread { void work() { try { sleep(9); } catch (InterruptedException e) { [[mark|interrupt]](); } } }'],
  ['error.swallowed-error', 'the error is returned just after it is reported', 'a.go', go('err := send(item)\nif err != nil {\nlog.Print(err)\n}\nreturn [[nil|err]]')],
  ['threshold.clamp', 'it only builds a member of an enum', 'a.rs', 'fn work() { let size = [[LIMIT.min|Filter::Min]](size); }'],
];

it.each(CASES)('%s is not asked when %s', async (topic, _why, path, code) => {
  const [asked, silent] = await Promise.all(
    variantsOf(code).map(async (text) => (await everyQuestion(path, text)).map(topicOf)),
  );
  expect(asked).toContain(topic);
  expect(silent).not.toContain(topic);
});

it('does not call a method a constructor because it is named after its type', async () => {
  const code = 'package a\nfunc (t *Tx) Tx() {\n\tgo t.serve()\n}\n';
  const [question] = await everyQuestion('a.go', code);
  expect(question.text).toMatch(/^`Tx(\.Tx)?` /);
});

it('names a short attempt that calls nothing, so that two like handlers can be told apart', async () => {
  const code = py('try:\n    del self.names[item]\nexcept Exception:\n    pass\nsave(item)');
  const [question] = await everyQuestion('a.py', code);
  expect(question.text).toContain('any `Exception` from `del self.names[item]`');
});

it('quotes error types that are computed as they are written', async () => {
  const code = py('try:\n    send(item)\nexcept self.errors + (OSError, KeyError):\n    pass\nsave(item)');
  const [question] = await everyQuestion('a.py', code);
  expect(question.text).toContain('`self.errors + (OSError, KeyError)`');
});

it('does not say that every error is tried again where the handler lets some through', async () => {
  const asked = async (first: string) => {
    const code = py(
      `for attempt in range(3):\n    try:\n        return send(item)\n    except Exception as error:\n        ${first}\n        pause()`,
    );
    return (await everyQuestion('a.py', code)).find((each) => topicOf(each) === 'retry.retry-after-error')!
      .text;
  };
  expect(await asked('note(error)')).toMatch(/^After any/);
  expect(await asked('if not isinstance(error, Busy): raise')).toContain('in some cases');
});

it('does not blame a call for an error that unpacking its result can raise', async () => {
  const asked = async (target: string) =>
    (
      await everyQuestion('a.py', py(`try:\n    ${target} = item.split(";")\nexcept ValueError:\n    pass`))
    )[0].text;
  expect(await asked('parts')).toContain('`ValueError` from `item.split(";")`');
  expect(await asked('head, tail')).toContain('swallows `ValueError`.');
});

it('does not say that a method replaces a private one of the same name', async () => {
  const asked = async (access: string) => {
    const code = `class A { ${access} void save() { write(); } }\nclass B extends A { ${access} void save() { seal(); } }`;
    return (await askedOn(replacedMethod, 'java', code)).found.length > 0;
  };
  expect([await asked('protected'), await asked('private')]).toEqual([true, false]);
});
