import { describe, expect, it } from 'vitest';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import { everyQuestion, NEW_READER, open, topicOf, variantsOf, wholeOf } from './reading';

/** `[[a|b]]` in the code: with `a` the topic is asked, and with `b` its answer is obvious. */
type Case = readonly [topic: string, obviousWhen: string, code: string];

const py = (body: string): string => `def work(self, items, item):\n${body.replace(/^/gm, '    ')}\n`;
const refuses = (condition: string, error = 'ValueError("No.")'): string =>
  py(`if ${condition}:\n    raise ${error}`);
const leaves = (condition: string, result = ''): string =>
  py(`if ${condition}:\n    return ${result}\nsend(pack(item))\nsave(item)`);
const inLoop = (condition: string, way: string): string =>
  py(`for entry in items:\n    if ${condition}:\n        ${way}\n    show(entry)`);
const go = (body: string): string => `package a\nfunc (s *Store) work(item any, size int) {\n${body}\n}\n`;

// prettier-ignore
const CASES: Record<string, readonly Case[]> = {
  'work.py': [
    ['error.reject', 'a parser meets the wrong punctuation', refuses('items[item] != [[items.mark|":"]]')],
    ['error.reject', 'the command line is too short', refuses('len([[self.rows|sys.argv]]) < 9')],
    ['error.default', 'the error is only the no of a test', py('try:\n    check(item)\n    return [[item|True]]\nexcept OSError:\n    return False')],
    ['error.undo', 'an earlier handler deals with most errors', py('try:\n    send(item)\n[[|except Exception:\n    pass\n]]except:\n    rewind()\n    raise')],
    ['error.swallow', 'the handler around it fails anyway', py('try:\n    send(item)\nexcept KeyError:\n    try:\n        rewind()\n    except OSError:\n        pass\n    [[|raise]]')],
    ['guard.exit', 'the branch has several results', leaves('item.size > 3', '').replace(':\n        return', ':\n        [[|if item.ok: return item]]\n        return')],
    ['threshold.tie', 'the value is only brought back to its bound', py('if item.start > items.end:\n    [[fold(item)|item.start = items.end]]')],
    ['threshold.tie', 'the position is then an index', py('if item < items.end:\n    use([[item|items[item] ]])')],
    ['threshold.shift', 'it steps over a separator', py('[[|head = items[:item] ]]\nuse(items[item + 1:])')],
    ['threshold.clamp', 'it is only a capacity', py('room = [[fit|make]](max(item.width, 16))')],
    ['concurrency.sequential', 'only some items are awaited', `async ${py('for one in items:\n    [[await send(one)|if one.late: await send(one)]]')}`],
    ['error.reject', 'the next line unpacks that many', refuses('len(items) != 2') + '    head, tail = [[split(items)|items]]\n'],
    ['error.state', 'a flag says to quit', refuses('self.[[draining|quitting]]')],
    ['error.selective', 'an argument says whether to fail', py('try:\n    send(items)\nexcept OSError:\n    if [[self.is_open|item]]:\n        raise')],
    ['error.convert', 'malformed text is reported as such', py('try:\n    parse(item)\nexcept [[OSError|UnicodeDecodeError]]:\n    raise ConfigError()')],
    ['error.fatal', 'it only rewords an assertion', py('try:\n    parse(item)\nexcept [[OSError|AssertionError]]:\n    raise AssertionError("In work.")')],
    ['error.finally', 'the only call fetches a value', py('try:\n    send(item)\nfinally:\n    [[|left = ]]link.rewind()')],
    ['error.finally', 'it ends the program', py('try:\n    send(item)\nfinally:\n    [[link.rewind|sys.exit]](0)')],
    ['guard.skip', 'the line is a comment', inLoop('entry.startswith("[[x-|#]]")', 'continue')],
    ['loop.search', 'any match would do', py('for entry in items:\n    if entry.fits(item):\n        item = [[entry|None]]\n        break\nadd(item)')],
    ['data.split', 'the pieces are taken off one by one', py('while item:\n    head, _, [[rest|item]] = item.partition(".")\n    send(head)')],
    ['data.split', 'the next line looks for a second one', py('head, _, rest = item.partition("%")\nif [["x"|"%"]] in rest:\n    mend(rest)')],
    ['data.pending', 'it is filled first and thinned later', py('todo = []\nfor entry in items:\n    todo.append(entry)\n[[|for entry in item:\n]]    todo.pop()')],
    ['dispatch.open', 'the cases are options of a command', py('if item == "[[|-]]a":\n    one()\nelif item == "[[|-]]b":\n    two()\nelif item == "[[|-]]c":\n    three()')],
    ['retry.copy', 'the object copies itself to make another', py('other = [[items|self]].copy()')],
    ['idiom.mutable-default', 'the default is replaced', 'def work(into=[]):\n    [[send(into)|into = merged(into)]]\n'],
    ['threshold.number', 'it is a level of debugging', py('if self.[[depth|debug]] >= 5:\n    item.fold()')],
    ['delegation.split', 'the inner function is one of two ways', 'def wait(a):\n    if a.is_first:\n        _wait(a)[[|\n    else:\n        release(a)]]\ndef _wait(a):\n    pass\n'],
    ['state.test', 'every other value fails', 'class Mode(Enum):\n    LAX = 1\n    STRICT = 2\ndef work(self):\n    if self.mode != Mode.LAX:\n        [[self.mend()|raise Bad()]]\n'],
    ['alternative.argument', 'the sentence breaks off', py('# The usual helper is no good here because[[ its log would show the password|]]\nstep(item)')],
    ['alternative.contract', 'it only gives a sign', py('"""The offset must not be [[shared with a reader|negative]] at all."""\nstep(item)')],
    ['ordering.stated', '"after" only says for how long', py('# [[Clear|Keep]] the line numbers after closing.\nstep(item)')],
    ['error.default', 'it is a lookup with a default', py('try:\n    return items.find(item)\nexcept [[TypeError|KeyError]]:\n    return None')],
    ['threshold.clamp', 'neither value is a bound', py('room = min(item.width, [[LIMIT|items.width]])')],
    ['loop.search', 'nothing is kept of the match', py('for entry in items:\n    if entry.fits(item):\n        return[[ entry|]]\nadd(item)')],
    ['error.undo', 'the call only computes a value', py('try:\n    send(item)\nexcept OSError:\n    [[|left = ]]rewind(item)\n    raise')],
    ['retry.fallback', 'both ways have one name', py('try:\n    link = connect(item, items, strict=True)\nexcept TypeError:\n    link = [[reconnect|connect]](item, items, verbosity=self.verbosity, buffer=None)')],
    ['alternative.caution', 'the check below says the same', py('# The name must only hold one wildcard character.\nif item.stars > 1:\n    [[item.fold()|raise Bad()]]')],
    ['data.last', 'the list was made just above', py('[[|self.stack = [item] ]]\nuse(self.stack[-1])')],
    ['error.selective', 'both ways fail', py('try:\n    send(item)\nexcept OSError as error:\n    if error.errno == 2:\n        [[return|raise Gone()]]\n    raise')],
    ['error.swallow', 'an earlier handler passes some errors on', py('try:\n    send(item)\nexcept SystemExit:\n    [[stop()|raise]]\nexcept BaseException:\n    pass')],
    ['threshold.number', 'it is the edge of ASCII', py('if item.code > [[120|127]]:\n    item.fold()')],
    ['ordering.stated', 'the comment says that no order is needed', py('# We [[|don\'t ]]need to flush the log before closing it.\nstep(item)')],
    ['error.finally', 'it closes what was opened', py('try:\n    send(item)\nfinally:\n    link.[[rewind|close]]()')],
    ['error.reject', 'an argument has the wrong sign', refuses('item < [[limit_of(items)|0]]')],
    ['error.reject', 'no comment gives a reason for a sign check', py('[[# Because C wraps.|]]\nif item < 0:\n    raise ValueError("No.")')],
    ['error.reject', 'a local has the wrong type', refuses('[[first.size % 2|not isinstance(first, str)]]')],
    ['error.reject', 'an optional argument cannot be called', refuses('item is not None and not [[allowed|callable]](item)')],
    ['error.reject', 'a lookup says that it found nothing', py('entry = self.lookup(item)\nif entry is None:\n    raise [[Corrupt|KeyError]](item)')],
    ['error.reject', 'failing is the assertion itself', refuses('item.size % 2', '[[ValueError|AssertionError]]()')],
    ['error.state', 'it raises the error that it kept', refuses('self.error', '[[Broken()|self.error]]')],
    ['error.unless', 'it would be a double negative', py('# Sent once.\nif entry [[in items|is not None]]:\n    send(entry)\nelse:\n    raise Missing()')],
    ['error.convert', 'only the message changes', py('try:\n    parse(item)\nexcept TypeError:\n    raise [[ConfigError|TypeError]]("Bad item.")')],
    ['error.contain', 'the error means "not yet"', py('try:\n    read(item)\nexcept [[OSError|BlockingIOError]]:\n    return')],
    ['error.finally', 'a helper releases the lock', py('try:\n    send(item)\nfinally:\n    [[_rewind|_releaseLock]]()')],
    ['guard.nothing', 'an argument is missing', leaves('[[self.link|item]] is None')],
    ['guard.nothing', 'a feature is off', leaves('not self.[[link|options.links]]')],
    ['guard.nothing', 'the branch has work of its own', py('if self.link is None:\n    [[|queue(item)]]\n    return\nsend(item)')],
    ['guard.exit', 'the input is empty', leaves('len([[self.rows|items]]) == 0')],
    ['guard.exit', 'a null gives a null', leaves('item.peek() == Token.[[END|NULL]]', 'None')],
    ['guard.special', 'it is a cache hit', leaves('item in self.[[aliases|cache]]', 'quick(item)')],
    ['guard.special', 'the answer is at hand', py('# Set by the planner.\nif self.best is not None:\n    return [[quick(item)|self.best]]\nsend(pack(item))')],
    ['guard.special', 'an operator declines', leaves('is_foreign(item)', '[[quick(item)|NotImplemented]]')],
    ['guard.special', 'another type takes another path', leaves('[[is_flat(item)|isinstance(item, str)]]', 'quick(item)')],
    ['guard.special', 'no path is the main one', py('if is_flat(item):\n    return quick(item)\n[[note(item)|]]\nif item.deep:\n    return None\nif is_wide(item):\n    return None\nreturn fold(item)')],
    ['guard.exit', 'a search found nothing', leaves('place == [[4|-1]]')],
    ['guard.exit', 'the check says to skip', leaves('[[is_stale|should_skip]](item)')],
    ['guard.only', 'it is a lazy start', py('if self.link[[| is None]]:\n    self.flush()\n    self.drop()')],
    ['error.reject', 'an argument is not one of a list', refuses('item[[.scheme|]] not in ("a", "b")')],
    ['dispatch.open', 'the last test has an else', py('if item == "a":\n    a()\nif item == "b":\n    b()\nif item == "c":\n    c()\n[[|else:\n    d()]]')],
    ['data.evict', 'it pops a stack', '[[jobs|stack]] = []\ndef start(job):\n    [[jobs|stack]].append(job)\ndef finish():\n    [[jobs|stack]].pop()\n'],
    ['threshold.limit', 'the limit is the end of a buffer', py('if [[cost|pos]] < limit:\n    take(item)')],
    ['threshold.number', 'the number is the range of a byte', py('if item > [[180|255]]:\n    trim(item)')],
    ['concurrency.all', 'the object has a method of that name', py('return [[asyncio|self]].gather(*items)')],
    ['guard.skip', 'the item is missing', inLoop('entry[[.owner|]] is None', 'continue')],
    ['guard.skip', 'the item says to skip it', inLoop('entry.[[stale|skip]]', 'continue')],
    ['guard.stop', 'a flag says to stop', inLoop('self.[[saturated|quit]]', 'break')],
    ['guard.branch', 'a setting is used where it is given', py('# Old servers count from one.\nif [[item.version == 1|"base" in item]]:\n    shift(item)\nsend(item)')],
    ['guard.both', 'it keeps an index in range', py('# At the start.\nif self.line == 0 and self.size > 0 and self.size[[ == 4|[0] == 4]]:\n    return')],
    ['guard.assert', 'it only demands an argument', py('assert [[item.size > 0|item]]')],
    ['loop.while', 'the body uses up what is tested', py('while items and items[0] in SPACES:\n    token, [[rest|items]] = split(items)')],
    ['loop.while', 'the body removes what is looked for', py('while item in items:\n    items.[[rotate|remove]](item)')],
    ['loop.search', 'all matches are alike', py('for one in items:\n    if one[[.kind|]] == "--all":  # the widest\n        return pick(one)')],
    ['threshold.limit', 'the limit is that of a type', py('if item > [[self.max_size|Integer.MAX_VALUE]]:\n    trim(item)')],
    ['threshold.limit', 'both sides are limits', py('if item.[[width|max_width]] > self.max_width:\n    trim(item)')],
    ['state.test', 'the caller chose the value', py('if [[item.level|item]] == Level.HIGH:\n    show(Level.LOW)')],
    ['state.test', 'the member stands for nothing', py('if item.kind == Token.[[END|NULL]]:\n    show(Token.NAME)')],
    ['state.flag', 'a field is cleared in setting up', 'class A:\n    def [[stop|reset]](self):\n        self.link = None\n    def send(self):\n        if self.link: pass\n'],
    ['data.last', 'the item was just added', py('[[|self.rows.append(item)]]\nreturn self.rows[-1]')],
    ['data.set', 'the name gives the reason', py('[[paths|seen]] = set()')],
    ['data.queue', 'the call only mentions a queue', py('handle = [[SimpleQueue|RegisterWaitWithQueue]]()')],
    ['idiom.lazy', 'the value is empty', py('if self.rows is None:\n    self.rows = [[load()|dict()]]\nreturn self.rows')],
    ['idiom.lazy', 'it is not needed here', py('if self.link is None:\n    self.link = connect()\n[[self.link.send(item)|]]')],
    ['idiom.probe', 'the branch sets the attribute', py('if not hasattr(item, "dialog"):\n    item.[[plain|dialog]] = make()')],
    ['idiom.generator', 'the name announces it', 'async def [[parts|iter_parts]](a):\n    yield a\n'],
    ['imports.local', 'a whole library is put off', py('import [[app.store|hashlib]]')],
    ['contrast.variants', 'they share only a side job', 'def read(a):\n    return list([[_read|read_header_now]](a))\ndef read_lazily(a):\n    return iter([[_read|read_header_now]](a))\ndef [[_read|read_header_now]](a): pass\n'],
    ['alternative.reason', 'the claim means nothing without its reason', py('# Add [[a closing|this special]] token here so that the loop ends.\nstep(item)')],
    ['alternative.argument', 'two lines run together', py('# Floats are left out because they can be NaN[[.| here]]\n# Does not cover lazy ones\nstep(item)')],
  ],
  'work.go': [
    ['idiom.defer', 'it closes what was opened', go('defer file.[[Sync|Close]]()')],
    ['idiom.optional-type', 'the type is built in', go('text, ok := item.([[Stringer|string]])')],
  ],
  'work.ts': [
    ['data.last', 'the list is an argument', "import { frames } from './a';\nfunction work(rows) {\n  return [[frames|rows]].at(-1);\n}\n"],
    ['loop.recursion', 'the function is only handed on', 'function drop(node) {\n  node.children.[[forEach|onEmpty]](drop);\n}\n'],
    ['guard.exit', 'an argument has the wrong type', "function work(item) {\n  if ([[item.size === 3|typeof item !== 'string']]) return;\n  send(item);\n  save(item);\n}\n"],
  ],
};

describe.each(Object.entries(CASES))('the obvious in %s', (path, cases) => {
  it.each(cases)('%s is asked, but not when %s', async (topic, _obviousWhen, code) => {
    const [asked, obvious] = await Promise.all(
      variantsOf(code).map(async (source) => (await everyQuestion(path, source)).map(topicOf)),
    );
    expect(asked).toContain(topic);
    expect(obvious).not.toContain(topic);
  });
});

it('asks about the flag in a compound check, and not about the test that it enables', async () => {
  const questions = await everyQuestion(
    'work.py',
    py('# The last block.\nif self.at_end and self.sum != item.sum:\n    raise Corrupt()'),
  );
  expect(questions.find((question) => topicOf(question) === 'guard.both')?.text).toMatch(
    /`self\.at_end` were dropped/,
  );
});

it('does not blame a call for an error that a lookup among its arguments can raise', async () => {
  const code = py(
    'try:\n    self.saved_modules.append(sys.modules[self.module_name])\nexcept KeyError:\n    pass',
  );
  const [question] = await everyQuestion('work.py', code);
  expect(question?.text).toContain('`KeyError` as an ordinary outcome');
});

it('asks what else a handler catches, where its comment names a case', async () => {
  const asked = async (comment: string) =>
    (await everyQuestion('work.py', py(`try:\n    send(item)\nexcept OSError:${comment}\n    pass`)))[0]
      ?.text;
  expect(await asked('  # The peer has gone.')).toContain('Apart from any case that its comment names');
  expect(await asked('  # Do nothing.')).not.toContain('comment');
  expect(await asked('')).not.toContain('comment');
});

it('does not say that an error is hidden when it is logged', async () => {
  const [question] = await everyQuestion(
    'work.py',
    py('try:\n    send(item)\nexcept OSError:\n    log.exception("Lost.")'),
  );
  expect(question?.text).toContain('only reports `OSError` from `send(item)`, with `log.exception`');
});

it('names the step of a clean-up in a function that is assigned to a name', async () => {
  const code =
    'const work = (link) => {\n  try {\n    send(link);\n  } finally {\n    if (link.isOpen) {\n      link.rewind();\n    }\n  }\n};\n';
  const [question] = await everyQuestion('work.ts', code);
  expect(question?.text).toContain('`link.rewind`');
});

it('does not take an alias for the name of what is imported', async () => {
  const [question] = await everyQuestion('work.py', py('from .pool import Executor as pe\nreturn pe'));
  expect(question?.text).toContain('imports `.pool` only when it runs');
});

it('lists no bare marker beside a quoted TODO', async () => {
  const file = await open(
    'work.py',
    py('# TODO: handle the nested folders too\nsend(item)\n# FIXME\nsave(item)'),
  );
  const topics = questionsFor(file, wholeOf(file), NEW_READER).map(topicOf);
  expect(topics.filter((topic) => topic.startsWith('suspect'))).toEqual(['suspect.todo']);
});

it.each([
  [
    'the call that depends on a refused value',
    refuses('item.size % 2') + '    halve(item.size)\n',
    '`halve(item.size)`',
  ],
  ['the field in which it would be kept', refuses('item % 2') + '    self.size = item\n', '`self.size`'],
  [
    'the call that a return skips',
    py('if item.size == 3:\n    return\nsend(item.size)\nsave(item)'),
    '`send(item.size)`',
  ],
  [
    'the `if` around a check',
    py('if items.is_full:\n    if item.size % 2:\n        raise Odd()\n    send(items)'),
    '`items.is_full` is set and `item.size % 2` holds',
  ],
])('names %s', async (_what, code, name) => {
  expect((await everyQuestion('work.py', code))[0]?.text).toContain(name);
});

it('leaves the function that tests a flag to the hint and the evidence', async () => {
  const code =
    'class A:\n    def stop(self):\n        self.busy = False\n    def drain(self):\n        if self.busy: pass\n';
  const [{ text, hint, evidence }] = await everyQuestion('work.py', code);
  expect(text).not.toContain('drain');
  expect(hint).toContain('`A.drain`');
  expect(evidence.facts[0]).toMatchObject({ line: 5 });
});

it.each([
  ['another way out takes the case first', 'if item > 9:\n        return\n    halve(item)'],
  ['it has been given a new value', 'item = item + 1\n    halve(item)'],
  ['it is tested again on the spot', 'use(0 if item % 2 else halve(item))'],
  ['it is only logged', 'logger.info(describe(item))'],
  ['a further check stands before it', 'if items:\n        halve(item)'],
])('does not say that a refused value would reach a call when %s', async (_why, rest) => {
  const questions = await everyQuestion('work.py', `${refuses('item % 2')}    ${rest}\n`);
  expect(questions.find(({ kind }) => kind === 'error')?.text).not.toMatch(/halve|describe/);
});
