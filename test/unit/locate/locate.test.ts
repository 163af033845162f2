import { describe, expect, it } from 'vitest';
import { align } from '../../../src/core/locate/align';
import { locate } from '../../../src/core/locate/locate';
import { versionOf } from '../../../src/core/locate/version';
import { aligned, BOTH, checkCard } from './drawing';

const RETRY = `
   |import time
   |
  =|def retry(action, attempts):
  =|    for attempt in range(attempts):
  =|        if action():
  =|            return True
  =|        time.sleep(2 ** attempt)
  =|    return False
   |
   |def main():
   |    run(sys.argv)`;
const EDITED = RETRY.replaceAll('=|', '~|');

it('keeps a function apart from the overloads that it gains', () =>
  checkCard(
    'a.py',
    `
    =|def ask(
    =|    text: str,
    =|    default=None,
    =|):
    =|    return read(text) or default`,
    `
     |@overload
     |def ask(
     |    text: str,
     |    default=None,
     |): ...
     |
    ~|def ask(
    ~|    text: str,
    ~|    default: V = None,
    ~|):
    ~|    return read(text) or default`,
    BOTH[0],
  ));

it('keeps a card on all of a documented function’s code there, when most of that moves to a helper', () =>
  checkCard(
    'a.py',
    `
     |def call(path):
     |    """Reads a file."""
    =|    check_access(path)
    =|    text = read_bytes(path).decode()
    =|    lines = number_lines(text)
    =|    return join_lines(lines)`,
    `
     |def call(path):
     |    """Reads a file."""
    ~|    check_access(path)
    ~|    return read_text(path)
     |
     |def read_text(path):
     |    text = read_bytes(path).decode()
     |    lines = number_lines(text)
     |    return join_lines(lines)`,
    BOTH[0],
  ));

describe.each(BOTH)('a card %s', (grammar) => {
  const check = (before: string, after: string) => checkCard('a.py', before, after, grammar);

  it('is the same below inserted lines', () => check(RETRY, ` |import os\n |import sys${RETRY}`));

  it('is changed by an edited line', () => check(RETRY, EDITED.replace('2 **', '3 **')));

  it('is changed by a deleted line', () => check(RETRY, EDITED.replace(/.*sleep.*/, '')));

  it('is changed by an inserted line', () =>
    check(RETRY, EDITED.replace('~|    return False', '~|    log()\n$&')));

  it('is changed by lines that swap places', () =>
    check('=|open_door(front)\n=|ring_bell(twice)', '~|ring_bell(twice)\n~|open_door(front)'));

  it('keeps the head of its block when other code moves into that', () =>
    check(
      `
       |def find(name, tools):
      =|    if name not in tools:
      =|        raise NotFound(f"There is no tool that has the name {name}")
       |    check_group(name, groups)
       |    check_owner(name, owners)
       |    check_quota(name, quotas)
       |    return tools[name]`,
      `
       |def find(name, tools):
      ~|    if name not in tools:
      ~|        check_group(name, groups)
      ~|        check_owner(name, owners)
      ~|        check_quota(name, quotas)
      ~|        raise NotFound(f"There is no tool that has the name {name}")
       |    return tools[name]`,
    ));

  it('is not changed by a blank line', () => check(RETRY, RETRY.replace('=|    return False', '=|\n$&')));

  it('follows a renamed function', () => check(RETRY, EDITED.replace('def retry', 'def keep_trying')));

  it('follows a function that is renamed, edited and moved', () =>
    check(
      RETRY,
      `
       |import time
       |
       |def main():
       |    run(sys.argv)
       |
      ~|def persist(action, attempts):
      ~|    for attempt in range(attempts):
      ~|        if action():
      ~|            return True
      ~|        time.sleep(min(2 ** attempt, 60))
      ~|    return False`,
    ));

  it('follows a tiny function that is only renamed', () =>
    check('=|def size(self):\n=|    return 0', '~|def count(self):\n~|    return 0'));

  it('is missing when a tiny function of the same shape takes its place', () =>
    check('=|def name(self):\n=|    return self._name', ' |def port(self):\n |    return self._port'));

  it('follows a renamed and much edited function only if its callers did', async () => {
    const before = `
      =|def tidy(rows):
      =|    rows = [row for row in rows if row]
      =|    return sorted(rows)
       |print(tidy(table))`;
    const after = `
      ~|def clean(rows):
      ~|    kept = {row.strip() for row in rows if row}
      ~|    return list(kept)
       |print(clean(table))`;
    await check(before, after);
    await check(before, after.replaceAll('~|', ' |').replace('clean(table)', 'table'));
  });

  it('stays on a function that is rewritten under its name', () =>
    check(RETRY, ' |import time\n |\n~|def retry(job):\n~|    scheduler.enqueue(job)'));

  it('is missing when another function takes its place', () =>
    check(
      RETRY,
      `
       |import time
       |
       |def is_prime(number):
       |    for divisor in range(2, number):
       |        if number % divisor == 0:
       |            return False
       |    return True
       |
       |def main():
       |    run(sys.argv)`,
    ));

  it('on a common line is missing with its function', () =>
    check(
      ' |def cached(key):\n |    memory.touch(key)\n=|    return None',
      ' |def shutdown():\n |    server.stop(grace=5)\n |    return None',
    ));

  it('follows a method of a renamed class', () =>
    check(
      `
       |class Cache:
      =|    def size(self):
      =|        return 0
       |    def clear(self):
       |        self.entries.drop_all(reason="cleared by the caller")`,
      `
       |class Memo:
       |    def clear(self):
       |        self.entries.drop_all(reason="cleared by the caller")
      =|    def size(self):
      =|        return 0`,
    ));

  it('finds its line in a rewritten hunk', () =>
    check(
      `
       |def fetch(url):
       |    session = Session()
      =|    reply = session.get(url, timeout=TIMEOUT)
       |    return reply.text`,
      `
       |def fetch(url):
       |    headers = default_headers()
       |    with Client(headers) as client:
       |        log.debug("fetching %s", url)
      ~|        response = client.get(url, timeout=TIMEOUT * 2)
       |        check(response)
       |    return response.body`,
    ));

  it('on a line is missing when an unrelated line replaces it', () =>
    check(' |start()\n=|limit = read_limit(config)\n |stop()', ' |start()\n |print("ready")\n |stop()'));

  it.each([
    ['root = root.to_owned()', 'wants_to_quit = shared.clone(sender.root_flag())'],
    ['options["cache"] = loader.flag("useCache")', 'options["package"] = paths.base(paths.parent(path))'],
    ['pattern_text = build_pattern(options)', 'pattern = options.pattern'],
    ['handled = tree.close_tag("body")', 'tree.report(tree.is_open("body"), self)'],
  ])('on %s is missing when %s takes its place', (old, now) =>
    check(` |start()\n=|${old}\n |stop()`, ` |start()\n |${now}\n |stop()`),
  );

  it.each([
    ['is inlined', 'current_character = text[at]', 'consume(text[at])', 'stop(current_character)', 'stop()'],
    ['keeps its call', 'found = old_buffer.getvalue()', 'output = sink.getvalue()', 'stop()', 'stop()'],
    ['is commented out', 'size = measure(text)', '# size = measure(text)', 'stop()', 'stop()'],
    ['keeps its name', 'buffer = StringBuilder()', 'Token.reset(buffer)', 'stop()', 'stop()'],
    [
      'is renamed where it is used',
      'text = read_text(path)',
      'output = load_text(path)',
      'stop(text)',
      'stop(output)',
    ],
  ])('follows an assignment that %s', (_, old, now, oldUse, nowUse) =>
    check(` |start()\n=|${old}\n |wait()\n |${oldUse}`, ` |start()\n~|${now}\n |wait()\n |${nowUse}`),
  );

  it('grows with its statement', () =>
    check(
      '=|client = connect(host)\n |run()',
      '~|client = connect(\n~|    host,\n~|    timeout=5,\n~|)\n |run()',
    ));

  it('grows with its block', () =>
    check('=|if stale:\n=|    reload()\n |run()', '~|if stale:\n~|    reload()\n~|    notify()\n |run()'));
});

describe('a card', () => {
  it('tells overloads apart', () =>
    checkCard(
      'Log.java',
      `
       |class Log {
       |  void write(String text) {
       |    sink.put(text);
       |  }
      =|  void write(int number) {
      =|    sink.put(format(number));
      =|  }
       |}`,
      `
       |class Log {
      ~|  void write(int number) {
      ~|    sink.put(format(number, radix));
      ~|  }
       |  void write(String text) {
       |    sink.put(text);
       |  }
       |}`,
    ));

  it('keeps the comment above its function', () =>
    checkCard(
      'a.rs',
      '=|/// Counts.\n=|fn count() -> usize {\n=|    0\n=|}',
      ' |use std::io;\n~|/// The number of rows.\n~|fn count() -> usize { rows().len() }',
    ));

  it('is found when the parser gave up on the later text', async () => {
    const { before, after } = await aligned(
      'a.py',
      RETRY,
      EDITED.replace(/\| {4}for[^]*True/, '|    wait()'),
    );
    const damaged = versionOf('a.py', after.lines, after.outline.slice(1));
    expect(locate(align(before, damaged), { start: 3, end: 8 })).toEqual({
      state: 'changed',
      range: { start: 3, end: 6 },
    });
  });

  it('keeps blank lines at its ends', () =>
    checkCard('a.py', '=|\n=|run()\n=|', ' |import os\n=|\n=|run()\n=|'));

  it('past the end of its text is missing', async () => {
    expect(locate(await aligned('a.py', RETRY, RETRY), { start: 50, end: 60 })).toEqual({ state: 'missing' });
  });
});
