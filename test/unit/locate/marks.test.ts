import { describe, expect, it } from 'vitest';
import { projectMarks, sourcesOf } from '../../../src/core/locate/project-marks';
import { aligned, BOTH, checkMarks } from './drawing';

const STORE = `
  =|class Store:
  =|    @traced
  =|    def load(self, key):
  =|        """Reads one entry.
  =|        """
  =|        entry = self.disk.read(key)
  =|        return entry
  =|
  =|    @traced
  =|    def save(self, key, entry):
  =|        self.disk.write(key, entry)
  =|        self.journal.append(key)`;

it('marks on a signature stay with the function, and not with an overload that it gains', () =>
  checkMarks(
    'a.py',
    `
    =|def ask(
    =|    text: str,
    =|    default: Any = None,
    =|    hidden: bool = False,
    =|):
     |    return read(text) or default`,
    `
     |@overload
     |def ask(
     |    text: str,
     |    default: str = None,
     |    hidden: bool = False,
     |): ...
     |
    =|def ask(
    =|    text: str,
    ~|    default: V = None,
    =|    hidden: bool = False,
    =|):
     |    return read(text) or default`,
    BOTH[0],
  ));

describe.each(BOTH)('marks %s', (grammar) => {
  const check = (before: string, after: string) => checkMarks('store.py', before, after, grammar);

  it('leave an inserted method unread, and show an edited line as changed', () =>
    check(
      STORE,
      `
       |import os
      =|class Store:
       |    @traced
       |    def drop(self, key):
       |        """Forgets one entry.
       |        """
       |        entry = self.disk.remove(key)
       |        return entry
       |
      =|    @traced
      =|    def load(self, key):
      =|        """Reads one entry.
      =|        """
      ~|        entry = self.disk.read(key, strict=True)
      =|        return entry
       |
      =|    @traced
      =|    def save(self, key, entry):
      =|        self.disk.write(key, entry)
      =|        self.journal.append(key)`,
    ));

  it('follow a method that is cut and pasted', () =>
    check(
      STORE.replace(/=(\|.*(save|write|append))/g, ' $1').replace(/=(\| {4}@traced\n.*save)/, ' $1'),
      `
      =|class Store:
       |    @traced
       |    def save(self, key, entry):
       |        self.disk.write(key, entry)
       |        self.journal.append(key)
       |
      =|    @traced
      =|    def load(self, key):
      =|        """Reads one entry.
      =|        """
      =|        entry = self.disk.read(key)
      =|        return entry`,
    ));

  const original = `
    =|@traced
    =|def total(rows):
    =|    amounts = [row.amount for row in rows]
    =|    return sum(amounts)
     |`;
  const copy = original.replaceAll('=|', ' |');
  const other = `
     |def unrelated():
     |    pass
     |`;

  it.each([
    ['renamed, right above', copy.replace('total', 'total_2') + original + other],
    ['renamed, right below', original + copy.replace('total', 'total_2') + other],
    ['as it is, further down', original + other + copy],
  ])('stay off a copy that is pasted %s', (_, after) => check(original + other, after));

  it('stay off a copy that is pasted as it is, further up', () =>
    check(other + original, copy + other + original));

  it('stay with an edited function, although a copy has its old text', () =>
    check(
      original,
      copy.replace('total', 'old_total') +
        original.replace('=|    return sum(amounts)', '~|    return sum(amounts, 0.0)'),
    ));

  it('do not pass from a deleted function to the one in its place', () =>
    check(
      `
      =|def parse(text):
      =|    try:
      =|        return json.loads(text)
      =|    except ValueError:
      =|        return None
      =|LIMIT = 3`,
      `
       |def connect(address):
       |    try:
       |        socket = open_socket(address, timeout=5)
       |    except ValueError:
       |        return None
      =|LIMIT = 3`,
    ));

  it('follow lines into a function that was extracted', () =>
    check(
      `
       |def report(rows):
      =|    amounts = [row.amount for row in rows]
      =|    average = sum(amounts) / len(amounts)
       |    print(average)`,
      `
       |def report(rows):
       |    print(mean(rows))
       |
       |def mean(rows):
      =|    amounts = [row.amount for row in rows]
      =|    average = sum(amounts) / len(amounts)
       |    return average`,
    ));

  it.each(['total = add(', 'text = """', "name = '", 'def ', 'class'])(
    'survive the half-typed line %s',
    (typed) =>
      check(STORE, STORE.replace('=|        return entry', ` |        ${typed}\n=|        return entry`)),
  );

  it('show a line as changed when the reader adds a comment at its end, or comments it out', () =>
    check(
      `
      =|a = 1
      =|retry(send)
      =|close(link)`,
      `
      ~|a = 1  # the first attempt counts too, so this is not zero
      =|retry(send)
      ~|# close(link)`,
    ));
});

describe('marks', () => {
  it('keep to the closing brace of their own block', () =>
    checkMarks(
      'queue.go',
      `
      =|func drain(queue Queue) {
      =|  for queue.Next() {
      =|    handle(queue.Item())
      =|  }
      =|}`,
      `
      =|func drain(queue Queue) {
       |  if queue.Closed() {
       |    return
       |  }
      =|  for queue.Next() {
      =|    handle(queue.Item())
      =|  }
       |  if verbose {
       |    log("done")
       |  }
      =|}`,
    ));

  it('follow a paragraph that moves in a text of no known language', () =>
    checkMarks(
      'NOTES',
      `
      =|缓存只保存最近读取的条目，其余的都在磁盘上。
       |Writes go straight to the disk.
       |Nothing is ever locked.`,
      `
       |Writes go straight to the disk.
       |Nothing is ever locked.
      =|缓存只保存最近读取的条目，其余的都在磁盘上。`,
    ));

  it('do not cover a line that joins a read line with an unread one', () =>
    checkMarks(
      'call.py',
      `
      =|send(
      =|    message,
       |    retries=3,
       |)`,
      ` |send(message, retries=3)`,
    ));

  it('include blank lines, and ignore what is marked past the end', async () => {
    const alignment = await aligned('a.py', '|first()\n|\n|second()', '|import os\n|first()\n|\n|second()');
    expect(projectMarks(alignment, [{ start: 2, end: 99 }])).toEqual({
      read: [{ start: 3, end: 4 }],
      changed: [],
    });
  });

  it('vanish with all the text', async () => {
    const alignment = await aligned('a.py', STORE, '');
    expect(projectMarks(alignment, [{ start: 1, end: 12 }])).toEqual({ read: [], changed: [] });
  });
});

describe('the sources of a range', () => {
  it('are the marked lines that land in it, edited or not', async () => {
    const alignment = await aligned(
      'a.py',
      '|open(path)\n|read(path, size)\n|parse(data)\n|close(path)',
      '|import os\n|open(path)\n|read(path, size + 1)\n|parse(data)\n|close(path)',
    );
    const marked = [
      { start: 1, end: 2 },
      { start: 4, end: 4 },
    ];
    expect(sourcesOf(alignment, marked, { start: 3, end: 5 })).toEqual([
      { start: 2, end: 2 },
      { start: 4, end: 4 },
    ]);
  });
});
