import { beforeAll, expect, it } from 'vitest';
import { addVenv, provide } from '../experiments/runners';
import { Project } from '../study/project';
import { linesMarked, traceIt } from './trace-it';

beforeAll(async () => void (await provide('python3')), 600_000);

/** `body` is the one test, which passes only if the recorder has changed nothing. */
async function callsOf(name: string, code: string, body: string) {
  const test = `import asyncio, threading, unittest\nfrom shop import *\n\n\nclass Shop(unittest.TestCase):\n    def test_it(self):\n${body.replace(/^/gm, '        ')}\n`;
  const project = new Project({ 'shop.py': code, 'test_shop.py': test });
  await addVenv(project, { withPytest: false });
  const { calls, ...rest } = await traceIt(project, 'shop.py', name);
  expect(rest).toEqual({});
  expect(calls.map(({ test, hasFailed }) => [test, hasFailed])).toEqual(
    calls.map(() => ['test_shop.py::Shop::test_it', undefined]),
  );
  return calls;
}

it('gives each path once, from the passing test with the shortest arguments, by pytest or an own command', async () => {
  const code = `def price(count, each=2, *extras, rush=False, **notes):
    """Doc."""
    default = 1  # abc
    if count < 0:  # abc
        raise ValueError("no debts")  # a
    elif count == 0: return default  # bc
    for extra in extras:  # c
        each += extra  # c
    return count * each, notes  # c
`;
  const project = new Project({
    'shop.py': code,
    'test_shop.py': `import pytest\nfrom shop import price\n
def test_long(): assert price(100000, 2, 1, 1, gift="for my aunt")
def test_wrong(): assert price(1, 2, 1) == 0
def test_short(): assert price(3, 2, 1, 4, a=1) == (21, {"a": 1}) and price.__doc__ == "Doc."
def test_none(): assert price(0) == 1
def test_debt():
    with pytest.raises(ValueError): price(-1)
`,
  });
  const python = await addVenv(project);
  const given = { each: '2', extras: '()', rush: 'False', notes: '{}' };
  const { calls } = await traceIt(project, 'shop.py', 'price');
  expect(calls).toEqual([
    {
      test: 'test_shop.py::test_short',
      arguments: { ...given, count: '3', extras: '(1, 4)', notes: "{'a': 1}" },
      lines: linesMarked(code, 'c'),
      counts: [1, 1, 1, 1, 2, 1],
      locals: { default: '1', each: '7', extra: '4' },
      returned: "(21, {'a': 1})",
    },
    {
      test: 'test_shop.py::test_debt',
      arguments: { ...given, count: '-1' },
      lines: linesMarked(code, 'a'),
      counts: [1, 1, 1],
      locals: { default: '1' },
      raised: 'ValueError: no debts',
    },
    expect.objectContaining({
      counts: [1, 1, 1],
      test: 'test_shop.py::test_none',
      lines: linesMarked(code, 'b'),
      returned: '1',
    }),
  ]);
  const own = await traceIt(project, 'shop.py', 'price', { command: `${python} -m pytest -k none` });
  expect(own.calls).toEqual([calls[2]]);
});

it('gives the lines of a long statement that ran, and not those that it skipped', async () => {
  const code = `def clamp(value, low, names):
    is_low = low is not None and (  # ab
        min if names else max  # a
    )(value, low)  # a
    kind = (  # ab
        "low"  # a
        if is_low  # ab
        # Or else not.
        else "fine"  # b
    )
    kept = [  # ab
        name.upper()  # a
        for name in names  # ab
        if name  # a
    ]
    try:  # ab
        return dict(  # ab
            kind=kind, key=lambda each: each,  # ab
            share=1 / len(kept),  # ab
        )
    except ZeroDivisionError:  # b
        def unused():  # b
            '''Never
            called.'''
        return None  # b
    finally:
        pass  # ab
`;
  const calls = await callsOf('clamp', code, 'assert clamp(1, 2, ["x"]) and not clamp(1, None, [])');
  expect(calls.map(({ lines }) => lines)).toEqual([linesMarked(code, 'a'), linesMarked(code, 'b')]);
});

it('shows the fields of a field that a called method reads', async () => {
  const code = `class Context:
    def __init__(self): self.a = self.b = self.c = self.mode = 0; self.rules = ["npm"]
class Engine:
    def __init__(self): self.context = Context()
    def matches(self, word): return word in self.context.rules
    def check(self, word): return self.context.mode or self.matches(word)
`;
  const [call] = await callsOf('check', code, 'assert Engine().check("npm")');
  expect(call.arguments.self).toBe("Engine(context=Context(mode=0, rules=['npm'], …))");
});

it('shows the fields that a called method of another argument reads', async () => {
  const code = `class Base:
    def __init__(self): self.a = self.b = self.c = self.d = 0; self.defaults = {"size": 3}
    @property
    def table(self): return self.defaults
    def look_up(self, name): return self.table.get(name)
class Context(Base): pass
def resolve(context, name): return context.look_up(name)
`;
  const [call] = await callsOf('resolve', code, 'assert resolve(Context(), "size")');
  expect(call.arguments.context).toBe("Context(defaults={'size': 3}, …)");
});

it('shows a class’s value as the instance has it: not its base’s, nor one that a property hides', async () => {
  const code = `class Command:
    extra, size, depth = False, 1, 1
    def run(self): return self.extra, self.size, self.depth
class Group(Command):
    extra, depth = True, 2
    size = property(lambda self: 2)
    def __init__(self): self.depth = 3
`;
  const [call] = await callsOf('run', code, 'assert Group().run() == (True, 2, 3)');
  expect(call.arguments.self).toBe('Group(extra=True, depth=3)');
});

it('shows the last named field, also when the others have used up the room', async () => {
  const code = `class Parser:
    def __init__(self): self.a = self.b = self.c = self.d = self.e = self.f = "word " * 60; self.last = 7
    def run(self): return self.a, self.b, self.c, self.d, self.e, self.f, self.last
`;
  const [call] = await callsOf('run', code, 'Parser().run()');
  expect(call.arguments.self).toContain('last=7');
});

it('shows what a called method reads of the items deep in a field', async () => {
  const code = `class Rule:
    def __init__(self): self.tool, self.source, self.kind, self.day, self.pattern = "Write", "user", "allow", 1, "src/*"
class Context:
    def __init__(self): self.rules = {"Write": [Rule()]}
class Engine:
    def __init__(self): self.context = Context()
    def allows(self, path): return any(rule.pattern == path for rule in self.context.rules["Write"])
    def check(self, path): return self.allows(path)
`;
  const [call] = await callsOf('check', code, 'Engine().check("a")');
  expect(call.arguments.self).toContain("Rule(pattern='src/*', …)");
});

it('shows the fields that a method uses as they were, and what it changed', async () => {
  const code = `class Cart:
\tLIMIT = 3
\tdef __init__(self):
\t\tself.a = self.b = self.c = self.d = 0
\t\tself.items, self._open = [], True
\t@property
\tdef is_open(self): return self._open
\tdef add(self, new):
\t\tif self.is_open and len(new) < self.LIMIT:
\t\t\tself.items.append(new.pop())
\t\tself.note = """one
\t\ttwo"""
\t\tassert sorted(locals()) == ["new", "self"]
`;
  const [call] = await callsOf(
    'add',
    code,
    'cart = Cart()\ncart.add([1, 2])\nassert cart.note == "one\\n\\t\\ttwo"',
  );
  expect(call).toMatchObject({
    arguments: { self: 'Cart(LIMIT=3, items=[], _open=True, …)', new: '[1, 2]' },
    lines: [9, 10, 11, 12, 13],
    returned: 'None',
    changed: { self: expect.stringContaining('items=[2]'), new: '[1]' },
  });
});

it('opens a value down to what its text leaves out, and names the smallest parts that changed', async () => {
  const code = `class Box:
    def __init__(self, **fields):
        self.a = self.b = self.c = self.d = self.e = None
        self.__dict__.update(fields)
def send(agent, mail):
    getattr(agent, "mod" + "el").limits["tries"] -= 1
    agent.log.append("x" * 200)
    del mail["to"]
    return agent
`;
  const body = `agent = Box(model=Box(limits={"tries": 3}), log=["y" * 200] * 2, f=Box(g=Box(on=True)))
agent.model.owner = agent
send(agent, {"to": 1, "from": 2})`;
  const [{ arguments: given, parts }] = await callsOf('send', code, body);
  expect(given.agent).not.toContain('on=True');
  expect(Object.keys(parts!.given!)).toEqual(['agent']);
  const { '.f': f, '.model': model } = parts!.given!.agent.parts!;
  expect(f.parts!['.g'].parts!['.on']).toEqual({ text: 'True' });
  expect([model.parts!['.limits'], model.parts!['.owner']]).toEqual([
    { text: "{'tries': 3}" },
    { text: 'Box(…)' },
  ]);
  expect(parts!.returned!.parts!['.log'].parts).toHaveProperty(['[2]']);
  expect(parts!.changed).toEqual({
    "agent.model.limits['tries']": { text: '2' },
    'agent.log[2]': { text: `'${'x'.repeat(200)}'` },
    mail: { text: "{'from': 2}" },
  });
});

it('runs no code of a value, and cuts short one that is huge or holds itself', async () => {
  const code = `seen = []
class Sly:
    __slots__ = ("size", "unset", "__extra__", "__given__")
    def __repr__(self): seen.append("repr"); raise RuntimeError
    def __getattr__(self, name): seen.append(name)
    @property
    def __class__(self): seen.append("class")
class Endless(list):
    def __iter__(self): seen.append("iter")
def keep(sly, endless, text, rows, ring, number, lazy, day): return lazy
`;
  const [call] = await callsOf(
    'keep',
    code,
    `import datetime
sly, ring = Sly(), {}
sly.size, ring["next"] = 1, ring
sly.__extra__, sly.__given__ = {"mark": 2}, {"size"}
lazy = keep(sly, Endless([1]), "x" * 10**7, list(range(10**6)), ring, 10**9999, (n for n in [1]), datetime.date(2020, 1, 2))
assert seen == [] and list(lazy) == [1]`,
  );
  expect(call.arguments).toEqual({
    sly: expect.stringMatching(/^Sly\((size=1, mark=2|mark=2, size=1)\)$/),
    endless: 'Endless([1])',
    text: expect.stringMatching(/^'x{237}…'$/),
    rows: expect.stringMatching(/^\[0, 1, .{200,260}, … \+9999\d\d\]$/),
    ring: "{'next': {…}}",
    number: expect.stringMatching(/^(?:<int>|10+…)$/),
    lazy: '<generator <genexpr>>',
    day: 'datetime.date(2020, 1, 2)',
  });
});

it('keeps apart the calls of a recursion, under a decorator, in threads, however many there are', async () => {
  const code = `import functools
def twice(fn): return functools.wraps(fn)(lambda n: fn(n))
@twice
def fib(n):
    if n < 2:  # ab
        return n  # a
    return fib(n - 1) + fib(n - 2)  # b
`;
  const calls = await callsOf(
    'fib',
    code,
    'threads = [threading.Thread(target=fib, args=[20]) for _ in range(3)]\nfor each in threads: each.start()\nfor each in threads: each.join()',
  );
  expect(calls).toMatchObject([
    { arguments: { n: '1' }, lines: linesMarked(code, 'a'), counts: [1, 1], returned: '1' },
    { arguments: { n: '2' }, lines: linesMarked(code, 'b'), counts: [1, 1], returned: '1' },
  ]);
});

it('keeps apart coroutines that take turns, and shows what a closure has captured', async () => {
  const code = `import asyncio
def counter(step):
    total = 0
    async def add(times):
        nonlocal total  # ab
        await asyncio.sleep(0)  # ab
        if not times:  # ab
            return "idle"  # a
        total += sum(map(  # b
            lambda _: step, range(times)))  # b
        return total  # b
    return add
`;
  const body =
    'add = counter(5)\nasync def both(): return await asyncio.gather(add(2), add(0))\nassert asyncio.run(both()) == [10, "idle"]';
  expect(await callsOf('add', code, body)).toMatchObject([
    {
      captured: { step: '5', total: '0' },
      lines: linesMarked(code, 'b'),
      returned: '10',
      changed: { total: '10' },
    },
    { arguments: { times: '0' }, lines: linesMarked(code, 'a'), returned: "'idle'" },
  ]);
});

it('gives what a generator yields, also one that is left waiting', async () => {
  const code = 'def pages(n):\n    got = yield n, 1\n    yield\n    yield from [got]\n    return "end"\n';
  expect(await callsOf('pages', code, 'assert list(pages(7)) == [(7, 1), None, None]')).toMatchObject([
    { yielded: ['(7, 1)', 'None', '*[None]'], returned: "'end'" },
  ]);
  const [waiting] = await callsOf('pages', code, 'each = pages(7)\nnext(each), next(each)');
  expect(waiting).toEqual({ ...waiting, lines: [2, 3], yielded: ['(7, 1)', 'None'], returned: undefined });
});

it('gives the variables that the call made or assigned anew, as they were at its end', async () => {
  const code =
    'def cost(count, price):\n    price += 1\n    total, tax = count * price, None\n    raise KeyError\n';
  const [{ locals }] = await callsOf('cost', code, 'self.assertRaises(KeyError, cost, 2, 3)');
  expect(locals).toEqual({ price: '4', total: '8', tax: 'None' });
});

it('opens a yielded value that is cut short', async () => {
  const code = 'def rows(row):\n    yield 1\n    yield row\n';
  const [{ yielded, parts }] = await callsOf(
    'rows',
    code,
    'list(rows({"a": "x" * 70, "b": "y" * 70, "c": "z" * 70, "last": 7}))',
  );
  expect(yielded![1]).not.toContain('last');
  expect(parts!.yielded).toMatchObject([{ text: '1' }, { parts: { "['last']": { text: '7' } } }]);
});

it('keeps the fields and keys that the function names when a value is cut short', async () => {
  const code = `from collections import namedtuple
Row = namedtuple("Row", "a b c d e f code")
def find(shelf, row, notes):
    return [book for book in shelf.books if book.title == row.code + notes["suffix"]]
`;
  const [call] = await callsOf(
    'find',
    code,
    `long = ["word " * 20] * 9
class Book:
    def __init__(self): self.pages, self.index, self.blurb, self.title = long, long, long, "The Long Way Round the Northern Coast"
class Shelf:
    def __init__(self): self.width, self.labels, self.books = 1, long, [Book()]
find(Shelf(), Row(*[long] * 6, "x"), {**dict.fromkeys(range(50), long), "suffix": "y"})`,
  );
  expect(call.arguments).toEqual({
    shelf: expect.stringContaining("title='The Long Way Round the Northern Coast'"),
    row: expect.stringContaining("code='x'"),
    notes: expect.stringContaining("'suffix': 'y'"),
  });
});

it('counts the lines of an inner function that runs as a task or in a thread, for the call that started it', async () => {
  const code = `import asyncio, threading


async def save(item):
    async def write():  # ab
        if item:  # ab
            await asyncio.sleep(0)  # a
        else:
            pass  # b
    await asyncio.shield(write())  # ab


def flush(item):
    def write():  # c
        item.clear()  # c
    thread = threading.Thread(target=write)  # c
    thread.start()  # c
    thread.join()  # c
`;
  const both = 'async def both():\n    await asyncio.gather(save(1), save(0))\nasyncio.run(both())';
  const lines = (await callsOf('save', code, both)).map((call) => call.lines);
  expect(lines.sort()).toEqual([linesMarked(code, 'a'), linesMarked(code, 'b')]);
  expect(await callsOf('flush', code, 'flush([])')).toMatchObject([{ lines: linesMarked(code, 'c') }]);
});
