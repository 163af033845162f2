import { describe, expect, it } from 'vitest';
import { IDIOMS } from '../../../src/core/questions/rules/idiom-table';
import { ENGLISH } from '../../../src/core/questions/wording/en';
import { everyQuestion, topicOf, variantsOf } from './reading';

/** `[[a|b]]` in the code: with `a` the topic is asked, and with `b`, for the stated reason, it is not. */
type Case = readonly [topic: string, silentWhen: string, code: string];

const inFunction = (body: string): string => `def work(self, items, item):\n${body.replace(/^/gm, '    ')}\n`;
const inClass = (body: string): string => `class Box:\n${body.replace(/^/gm, '    ')}\n`;
const tried = (handler: string): string =>
  inFunction(`try:\n    value = fetch(item)\n${handler}\nuse(value)`);

// prettier-ignore
const CASES: Record<string, readonly Case[]> = {
  guard: [
    ['guard.conflated', 'the second test is against a constant', inFunction('if item is None or item.owner != [[self.user|0]]:\n    return None')],
    ['guard.exit', 'the if is only the answer', inFunction('if item.size == 3:\n    return None\n[[send(item)\nsave(item)|return item]]')],
    ['guard.nothing', 'nothing follows', inFunction('if self.link is None:\n    return\n[[send(item)|]]')],
    ['guard.absent', 'the value has two sources', inFunction('found = self.lookup(item)\n[[|found = found or other()]]\nif found is None:  # gone\n    return\nsend(found)')],
    ['guard.special', 'the main path does no work', inFunction('if is_flat(item):\n    return quick(item)\nreturn [[fold(walk(item))|item]]')],
    ['guard.only', 'other work is always done', inFunction('if self.open:\n    self.flush()\n    self.drop()\n[[|self.count()]]')],
    ['guard.branch', 'no comment marks it', inFunction('[[# Old servers count from one.|]]\nif item.version == 1:\n    shift(item)\nsend(item)')],
    ['guard.mend', 'the value is only handed back', inFunction('if item < 0:\n    item += len(items)\nreturn [[pick(item)|item]]')],
    ['guard.call', 'the callee checks nothing', inClass('def read(self):\n    self.check()\n    return self.data\ndef check(self):\n    [[if self.closed: raise Closed()|pass]]')],
    ['guard.skip', 'the loop has nothing more to do', inFunction('for one in items:\n    if one.late:\n        continue\n    [[show(one)|]]')],
    ['guard.divert', 'the branch falls through', inFunction('for one in items:\n    if one.late:\n        note(one)\n        [[continue|]]\n    show(one)')],
    ['guard.stop', 'it is the way out of an endless loop', inFunction('[[for one in items|while True]]:\n    if self.is_full():\n        break\n    self.grow()')],
    ['guard.both', 'the first only makes the second safe', inFunction('if [[self.strict|item]] and item.late:  # overdue\n    return')],
    ['guard.either', 'both are values of one thing', inFunction('if item.kind == "a" or [[self.forced|item.kind == "b"]]:  # urgent\n    return')],
    ['guard.assert', 'it is in a test', 'def [[work|test_work]](item):\n    assert item.size > 0\n'],
    ['guard.filter', 'it only drops empty items', inFunction('return [one for one in items if [[one.ready|one]]]')],
  ],
  error: [
    ['error.midway', 'nothing has been changed yet', inFunction('[[self.|]]count = 0\nif item.size % 2:\n    raise Odd()')],
    ['error.broad', 'one type is caught', tried('except [[Exception|OSError]]:\n    self.mark(item)')],
    ['error.reject', 'an argument merely has the wrong type', inFunction('if [[item.size % 2|not isinstance(item, str)]]:\n    raise ValueError("Not that one.")')],
    ['error.relation', 'one side is a fixed number', inFunction('if self.low >= [[self.high|12]]:\n    raise ValueError("Out of order.")')],
    ['error.state', 'the object is merely closed', inFunction('if self.[[busy|closed]]:\n    raise ValueError("Not now.")')],
    ['error.unless', 'the else does not fail', inFunction('if self.ready:  # after the handshake\n    send(item)\nelse:\n    [[raise Busy()|wait()]]')],
    ['error.convert', 'the same error goes on', tried('except OSError:\n    raise[[ ConfigError("No file.")|]]')],
    ['error.fatal', 'the new error is an ordinary one', tried('except OSError:\n    raise [[AssertionError|ConfigError]]()')],
    ['error.undo', 'it only logs', tried('except OSError:\n    [[self.close()|logger.error("It failed.")]]\n    raise')],
    ['error.selective', 'nothing is raised', tried('except OSError as error:\n    if error.errno != 2:\n        [[raise|count()]]')],
    ['error.swallow', 'the error only means "not there"', tried('except [[OSError|KeyError]]:\n    pass')],
    ['error.expected', 'the error is a real failure', tried('except [[KeyError|OSError]]:\n    pass')],
    ['error.default', 'the error is the result', tried('except OSError as error:\n    return [[None|error]]')],
    ['error.contain', 'it only ends a loop', inFunction('for one in items:\n    try:\n        send(one)\n    except OSError:\n        [[self.mark(one)|break]]')],
    ['error.skip', 'the loop retries', inFunction('for [[one in items|attempt in range(3)]]:\n    try:\n        send(item)\n    except OSError:\n        continue')],
    ['error.finally', 'it only releases a lock', tried('finally:\n    [[self.rewind()|lock.release()]]')],
    ['error.always', 'a step can be named', tried('finally:\n    [[del self.x|self.rewind()]]')],
  ],
  retry: [
    ['retry.limit', 'the loop counts something else', inFunction('for [[attempt|entries]] in range(3):\n    if send(item):\n        return True\nreturn False')],
    ['retry.bounded', 'each round has its own item', inFunction('for [[_ in range(3)|item in items]]:\n    try:\n        return send(item)\n    except OSError:\n        pass')],
    ['retry.endless', 'a failure leaves the loop', inFunction('while True:\n    try:\n        return send(item)\n    except OSError:\n        [[wait()|raise]]')],
    ['retry.fallback', 'it only builds an empty result', tried('except OSError:\n    value = [[guess(item)|Empty(item)]]')],
  ],
  loop: [
    ['loop.forever', 'the loop has a condition', inFunction('while [[True|self.more()]]:\n    if self.a():\n        return\n    if self.b():\n        break')],
    ['loop.until', 'it reads to the end of a stream', inFunction('while True:\n    rest = [[shrink(items)|self.file.readline()]]\n    if not rest:\n        break')],
    ['loop.while', 'it counts', inFunction('while index < len(items):\n    [[items = shrink(items)|index += 1]]')],
    ['loop.worklist', 'nothing is added', inFunction('while items:\n    one = items.pop()\n    [[items|self.out]].extend(one.parts)')],
    ['loop.reverse', 'it only counts down', inFunction('for one in [[reversed(items)|range(9, 0, -1)]]:\n    show(one)')],
    ['loop.search', 'the answer is yes or no', inFunction('for one in items:\n    if one.ready:\n        return [[one|True]]')],
    ['loop.flag', 'the flag is never tested', inFunction('for one in items:\n    if one.late:\n        late = True\n[[if late: warn_of()|return late]]')],
    ['loop.recursion', 'the call is to another object', inClass('def walk(self, node):\n    [[self|node]].walk(node.next)')],
  ],
  ordering: [
    ['ordering.flush', 'nothing follows', inFunction('self.out.flush()\n[[rename(item)|]]')],
    ['ordering.after-await', 'what was closed is only forgotten', inClass('async def start(self):\n    await self.link.open()\n    self.ready = [[now()|None]]\ndef since(self):\n    return self.ready')],
    ['ordering.steps', 'the first step only reads', 'async def work(a):\n    await store.[[save|find]]_row(a)\n    await index.update(a)\n'],
    ['ordering.steps', 'the calls are not about keys', 'async def work(self, key, line):\n    await self.db.hset([[key|line]])\n    await self.db.expire([[key|line]])\n'],
    ['ordering.stated', '"after" is a place', inFunction('# [[Close the file before renaming it.|Keep the text after the colon.]]\nstep(item)')],
    ['ordering.before-yield', 'the object itself is yielded', inFunction('item.done = True\nyield [[Done()|item]]')],
    ['ordering.after-yield', 'the write is to a local', inFunction('yield Done()\n[[self.|]]done = True')],
    ['ordering.before-await', 'nobody tests the flag', inClass('async def stop(self):\n    self.closing = True\n    await self.link.drain()\ndef send(self):\n    [[if self.closing: return|pass]]')],
    ['ordering.before-call', 'the callee does not read it', inClass('def move(self):\n    self.place = 4\n    self.draw()\ndef draw(self):\n    paint(self.[[place|color]])')],
    ['ordering.restore', 'it is never put back', inFunction('old = self.mode\nself.mode = item\nrun()\n[[self.mode = old|]]')],
    ['ordering.detach', 'the old value is only returned', inFunction('link = self.link\nself.link = None\n[[link.close()|return link]]')],
  ],
  state: [
    ['state.upkeep', 'no other function reads it', inClass('def take(self, item):\n    if item.late:\n        self.missed += 1\n    send(item)\ndef report(self):\n    return self.[[missed|name]]')],
    ['state.call', 'the callee always does the same', inClass('def read(self):\n    self.fill()\n    return self.data\ndef fill(self):\n    [[if self.stale: |]]self.data = load()')],
    ['state.pair', 'nobody reads both', inClass('def feed(self):\n    self.line += 1\n    self.start = self.at\ndef where(self):\n    return self.line, self.[[start|at]]')],
    ['state.flag', 'the name announces it', inClass('def [[stop|set_closed]](self):\n    self.closed = True\ndef send(self):\n    if self.closed: pass')],
    ['state.test', 'the members are ordered levels', inFunction('if item.level [[==|>=]] Level.HIGH:\n    show(Level.LOW)')],
    ['state.write', 'it is a first value', inClass('def [[start|__init__]](self):\n    self.phase = Phase.BUSY\ndef busy(self):\n    return self.phase == Phase.BUSY')],
    ['state.pass', 'the member is only expected', inClass('def start(self):\n    self.[[set_phase|expect]](Phase.BUSY)\ndef busy(self):\n    return self.phase == Phase.BUSY')],
    ['state.flag', 'only another class tests that name', 'class A:\n    def stop(self):\n        self.closed = True\n[[|class B:]]\n    def send(self):\n        if self.closed: pass\n'],
  ],
  data: [
    ['data.split', 'the position is no end of a slice', inFunction('at = item.find(":")\nreturn [[item[:at]|at]]')],
    ['data.split', 'it cuts at a word', inFunction('return item.rpartition("[[.|and]]")')],
    ['data.pieces', 'the pieces are counted', inFunction('parts = item.split(",")\n[[|if len(parts) != 3: fail()]]\nuse(parts)')],
    ['data.sorted', 'the order is the natural one', inFunction('return sorted(items[[, key=age|]])')],
    ['data.argument', 'it changes its own copy', inFunction('[[|item = copy_of(item)]]\nitem.size = 0\nreturn show(item)')],
    ['data.pairing', 'nothing is removed', inFunction('waiting = {}\nfor one in items:\n    waiting[one.id] = one\n    [[waiting.pop(one.reply)|]]')],
    ['data.pending', 'nothing is taken', inFunction('stack = []\nfor one in items:\n    stack.append(one)\n    [[stack.pop()|]]')],
    ['data.seen', 'it is never searched', inFunction('seen = set()\nfor one in items:\n    [[if one.id in seen: continue|]]\n    seen.add(one.id)')],
    ['data.cache', 'the table dies with the call', `[[known = {}|]]\n${inFunction('[[|known = {}]]\nif item in known:\n    return known[item]\nvalue = solve(item)\nknown[item] = value\nreturn value')}`],
    ['data.key', 'nothing is looked up', inFunction('by_id = {}\nby_id[item.id] = item\nreturn [[by_id.get(4)|by_id]]')],
    ['data.evict', 'the name announces it', `jobs = {}\ndef start(job):\n    jobs[job] = 1\ndef [[finish|remove_job]](job):\n    del jobs[job]\n`],
    ['data.register', 'nothing ever leaves', `jobs = {}\ndef start(job):\n    jobs[job] = 1\ndef finish(job):\n    [[del jobs[job] |pass]]\n`],
    ['data.set', 'it is a list', inFunction('paths = [[set()|list()]]\nreturn paths')],
    ['data.weak', 'the references are ordinary', inFunction('self.owners = [[weakref.WeakSet|set]]()')],
    ['data.queue', 'it is a local worklist', inFunction('todo = [[asyncio.Queue|deque]]()')],
    ['data.default', 'it is a plain dict', inFunction('counts = [[defaultdict(int)|dict()]]')],
    ['data.last', 'the list is a local', inFunction('return [[self.history|items]][-1]')],
  ],
  threshold: [
    ['threshold.tie', 'one side is a fixed value', inFunction('if item.start < [[items.end|2]]:\n    fold(item)')],
    ['threshold.shift', 'the slice is one item', inFunction('use(items[ [[item + 1:|item:item + 1]] ])')],
    ['threshold.clamp', 'it keeps a record', inFunction('[[room|max_width]] = max(max_width, item.width)')],
    ['threshold.offset', 'the prefix is in sight', inFunction('[[|if item.startswith("--"): ]]use(item[2:])')],
    ['threshold.truncation', 'it takes a short field', inFunction('return item[:[[63|3]]]')],
    ['threshold.neighbour', 'the position is tested', inFunction('[[|if at > 0: ]]use(items[at - 1])')],
    ['threshold.number', 'it is one end of a range', inFunction('if [[|item >= 48 and ]]item <= 57:\n    show(item)')],
    ['threshold.limit', 'it is a running maximum', inFunction('if item > self.max_size:\n    [[trim(item)|self.max_size = item]]')],
    ['threshold.constant', 'the number is a code', '[[MAX_TRIES|NOT_FOUND]] = 404\n'],
  ],
  dispatch: [
    ['dispatch.precedence', 'both are used', inFunction('if self.own:\n    use(self.own)\n[[el|]]if self.shared:\n    use(self.shared)')],
    ['dispatch.precedence', 'the first table is not read', inFunction('if item in local:\n    return [[local[item] |None]]\nif item in shared:\n    return shared[item]')],
    ['dispatch.open', 'the tests are of different things', inFunction('if isinstance(item, Text):\n    show(item)\nelif isinstance([[item|items]], Image):\n    draw(item)')],
    ['dispatch.closed', 'it is a table', inFunction('match item:\n    case "a": return [[read(open_a())|1]]\n    case "b": return [[read(open_b())|2]]\n    case "c": return 3\n    case _: raise Unknown()')],
    ['dispatch.cases', 'there are only two', inFunction('match item:\n    case "a": read(open_a())\n    case "b": read(open_b())\n    [[case "c": skip()|]]\n    case _: pass')],
    ['dispatch.union', 'the types are plain values', 'def send(event: [[Click ¦ Key ¦ Scroll|str ¦ int ¦ None]]): pass\n'],
  ],
  delegation: [
    ['delegation.factory', 'the result does not use it', inFunction('table = build(items)\nreturn lambda one: [[table|items]].get(one)')],
    ['delegation.split', 'the callee is another job', 'def send(a):\n    check(a)\n    [[_send_impl|_send_mail]](a)\ndef _send_impl(a): pass\ndef _send_mail(a): pass\n'],
    ['delegation.preset', 'the name announces the value', 'def [[peek|read_true]](a):\n    return read(a, True)\ndef read(a, keep): pass\n'],
    ['delegation.forward', 'it computes an argument', 'def observe(a):\n    return store([[a|a + 1]])\ndef store(a): pass\n'],
    ['delegation.wrapper', 'the receiver is an argument', inClass('def flush(self):\n    [[self.inner|sys.stdout]].flush()')],
    ['delegation.closure', 'it is only called on the spot', inFunction('def finish():\n    send(item)\n[[later(finish)|finish()]]')],
  ],
  contrast: [
    ['contrast.outcomes', 'both checks fail', inFunction('if item.magic == END:\n    [[return None|raise Empty()]]\nif item.magic != MAGIC:\n    raise Corrupt()\nreturn parse(item)')],
    ['contrast.platform', 'it is at the top of the file', '[[def work():|if True:]]\n    if os.name == "nt":\n        fix()\n'],
    ['contrast.extra', 'the name announces the difference', 'def save_[[draft|locked]](a):\n    if a.locked:\n        pack(a)\n    send(a)\n    note(a)\ndef save_final(a):\n    pack(a)\n    send(a)\n    note(a)\n'],
    ['contrast.routes', 'both always run', 'def run(a):\n    if a.big:\n        run_jobs_apart(a)\n    [[else:|]]\n        run_jobs_together(a)\ndef run_jobs_apart(a): pass\ndef run_jobs_together(a): pass\n'],
    ['contrast.variants', 'one calls the other', 'def read(a):\n    return list([[_read|read_lazily]](a))\ndef read_lazily(a):\n    return iter(_read(a))\ndef _read(a): pass\n'],
    ['contrast.shortcut', 'the arms reach different functions', 'def run(a, hooks):\n    if not hooks:\n        step(a)\n    else:\n        chain(hooks, lambda: [[step|other]](a))\ndef step(a): pass\ndef other(a): pass\n'],
    ['contrast.arms', 'a value is passed only when there is one', inFunction('if [[item.far|self.token]]:\n    send(item, self.token)\nelse:\n    send(item)')],
  ],
  alternative: [
    ['alternative.economy', 'the reason is not a cost', inFunction('# One buffer serves every row, to avoid [[allocations|mixing them]].\nstep(item)')],
    ['alternative.assurance', 'it gives no ground', inFunction('# A negative size is impossible here[[ because the parser refuses a sign|]].\nstep(item)')],
    ['alternative.caution', 'it only allows for nothing', inFunction('# The owner of this item may [[have left already|be None]].\nstep(item)')],
    ['alternative.contract', 'it only says what is raised', inFunction('"""Beware: [[the file is not flushed|an error is raised]] here."""\nstep(item)')],
    ['alternative.reference', 'the number is no reference', inFunction('# See [[issue|line]] 4127.\nstep(item)')],
    ['alternative.choice', 'it describes the result', inFunction('[[# Use a list instead of a set.|"""Like find, but gives a list instead of a set."""]]\nstep(item)')],
    ['alternative.reason', 'no reason is given', inFunction('# Keep the old socket open[[ so that late replies arrive|]].\nstep(item)')],
    ['alternative.argument', 'the comment is dead code', inFunction('# [[The clock can jump, so ages may be negative.|log("a, so b");]]\nstep(item)')],
    ['alternative.defended', 'no statement follows', inFunction('# In case the pipe is closed.\n[[|\n]]self.reopen()')],
  ],
  concurrency: [
    ['concurrency.signal', 'the call sets a value', inFunction('self.done.set([[|item]])')],
    ['concurrency.handoff', 'it only says to stop', inFunction('self.queue.put([[item|None]])')],
    ['concurrency.stale', 'a lock is held', 'async def work(a):\n    async with [[a.session|a.lock]]:\n        row = await store.get_row(a)\n        await store.save_row(row)\n'],
    ['concurrency.check-then-use', 'the use is guarded too', inFunction('if os.path.exists(item):\n    [[if True|try]]:\n        os.remove(item)\n    [[else|except OSError]]: pass')],
    ['concurrency.interrupted', 'it is not passed on', tried('except asyncio.CancelledError:\n    self.mark(item)\n    [[raise|return]]')],
    ['concurrency.absorbed', 'the error is not a cancellation', tried('except [[asyncio.CancelledError|OSError]]:\n    pass')],
    ['concurrency.sequential', 'the loop can stop early', 'async def work(items):\n    for one in items:\n        await send(one)\n        [[|if full(): break]]\n'],
  ],
  imports: [
    ['imports.overview', 'there are only two', 'import os\nimport re\n[[import json|]]\n'],
    ['imports.module', 'the module is a library', 'from [[.store|os]] import load\n'],
    ['imports.local', 'it is at the top', '[[|import app.heavy]]\ndef work():\n    [[import app.heavy|pass]]\n'],
    ['imports.optional', 'its absence is an error', 'try:\n    import fast\nexcept ImportError:\n    [[fast = None|raise]]\n'],
  ],
  suspect: [
    ['suspect.state', 'the test covers the later member', 'def run(job):\n    job.state = Step.STARTED\n    job.state = Step.SENT\ndef stop(job):\n    if job.state [[!= Step.STARTED|not in (Step.STARTED, Step.SENT)]]: start(job)\n'],
    ['suspect.state', 'the writes exclude each other', 'def run(job):\n    if job.near:\n        job.state = Step.STARTED\n    [[|else:]]\n        job.state = Step.SENT\ndef stop(job):\n    if job.state != Step.STARTED: start(job)\n'],
    ['suspect.state', 'the testing function sets the later member itself', 'def run(job):\n    job.state = Step.STARTED\n    job.state = Step.SENT\ndef stop(job):\n    if job.state != Step.STARTED: [[start(job)|job.state = Step.SENT]]\n'],
    ['suspect.doc', 'the name is used elsewhere', `${inFunction('"""Sort by `is_big` and `is_old`."""\nreturn item.is_big')}[[|old = one.is_old]]\n`],
    ['suspect.doc', 'the body uses neither name', inFunction('"""Sort by `is_big` and `is_old`."""\nreturn item.[[is_big|size]]')],
    ['suspect.todo', 'the word is only mentioned', inFunction('# [[TODO: handle|Count each TODO in]] the nested folders too\nstep(item)')],
    ['suspect.marker', 'it is in a string', inFunction('[[# FIXME|note = "FIXME"]]\nstep(item)')],
  ],
  idiom: [
    ['idiom.pattern', 'the name is not that of a pattern', inFunction('return [[DATE_RE|self.router]].match(item)')],
    ['idiom.constant-time', 'the comparison is a plain one', inFunction('return [[hmac.compare_digest|same]](item, self.key)')],
    ['idiom.escape', 'it is for a message', inFunction('[[send|logger.info]](html.escape(item))')],
    ['idiom.normal-form', 'the function is named for it', 'def [[key_of|normalize]](path):\n    return os.path.realpath(path)\n'],
    ['idiom.setting', 'the caller names the variable', inFunction('return os.getenv([["HOME"|item]])')],
    ['idiom.generator', 'it is a context manager', '[[|@contextmanager]]\nasync def parts(a):\n    yield a\n'],
    ['idiom.fresh-default', 'the value is not a parameter', inFunction('self.tools = [[items|found]] or []')],
    ['idiom.lazy', 'it is only a default', inFunction('if self.link is None:\n    self.link = [[connect()|item]]\nreturn self.link')],
  ],
};

describe.each(Object.entries(CASES))('%s', (_kind, cases) => {
  it.each(cases)('%s is asked, but not when %s', async (topic, _silentWhen, code) => {
    const [asked, silent] = await Promise.all(
      variantsOf(code).map(async (source) =>
        (await everyQuestion('work.py', source.replaceAll('¦', '|'))).map(topicOf),
      ),
    );
    expect(asked).toContain(topic);
    expect(silent).not.toContain(topic);
  });
});

it('has a case for every topic that a rule of its own finds', () => {
  const covered = new Set([
    ...Object.values(CASES).flatMap((cases) => cases.map(([topic]) => topic)),
    ...Object.keys(IDIOMS),
  ]);
  // Predictions depend on the reader, and are tested with the ranking.
  const topics = Object.keys(ENGLISH.topics).filter((topic) => !/^(explain|predict)\./.test(topic));
  expect(topics.filter((topic) => !covered.has(topic))).toEqual([]);
});

it('knows in which languages a break inside a case leaves the loop', async () => {
  const topics = async (path: string, code: string): Promise<string[]> =>
    (await everyQuestion(path, code)).map(topicOf);
  const python =
    'for a in b:\n    match a:\n        case 1:\n            if a.is_last:\n                break\n            use(a)\n';
  const script = 'for (const a of b) switch (a) {\n  case 1:\n    if (a.isLast) break;\n    use(a);\n}\n';
  expect(await topics('a.py', python)).toContain('guard.stop');
  expect(await topics('a.js', script)).not.toContain('guard.stop');
});

describe('where errors are values', () => {
  it.each([
    [
      'a.go',
      'package a\nfunc f() error {\n\tif err := save(); err != nil {\n\t\treturn err\n\t}\n\tsend()\n\treturn nil\n}\n',
    ],
    [
      'a.rs',
      'fn f() -> R {\n    let n = match save() {\n        Ok(n) => n,\n        Err(e) => return Err(e),\n    };\n    send(n)?;\n    Ok(())\n}\n',
    ],
  ])('passing one on is not worth a question in %s', async (path, code) => {
    expect(await everyQuestion(path, code)).toEqual([]);
  });
});
