import { describe, expect, it } from 'vitest';
import { applyChange } from '../../../src/core/experiments/change';
import { candidatesIn, changeOf } from '../../../src/core/questions/candidates';
import { open, variantsOf, wholeOf } from './asking';

/** `[[a|b]]` in the code: the topic's change makes `b` of `a`. Without any, the topic is found and offers no change. */
type Case = readonly [topic: string, behaviour: string, code: string];

const py = (body: string): string => `def work(self, item):\n${body}\n`;
const ts = (body: string): string => `async function work(item) {\n${body}\n}\n`;
const go = (body: string): string =>
  `package a\nimport ("errors"; "strings")\nfunc work(item Item) error {\n${body}\n}\n`;
const java = (body: string): string => `class A { int work(Item item) {\n${body}\n} }\n`;
const rust = (body: string): string => `fn work(&mut self, item: Item) -> u8 {\n${body}\n}\n`;
const c = (body: string): string => `int work(Item *item) {\n${body}\n}\n`;

// prettier-ignore
const CASES: Record<string, readonly Case[]> = {
  'a.py': [
    ['ordering.stated-order', 'swaps the step with the one that the comment names', py('[[|  rename(item)\n]]  # Close the file before renaming it.\n  item.close()\n[[  rename(item)\n|]]  log(item)')],
    ['ordering.stated-order', 'swaps nothing if a later step may be meant', py('  # Capture the state before we mutate the source.\n  value = item.get()\n  old = item.get_source()\n  item.set_source(1)')],
    ['error.rejected-case', 'takes the comment and one blank line along', py('  start()\n\n[[  # Halves.\n  if item.size % 2:\n    raise Odd()  # Never.\n\n|]]  send(item)')],
    ['error.rejected-case', 'makes an `if` of the `elif` after it', py('  [[if item.size % 2:\n    raise Odd()\n  el|]]if item.late:\n    hurry()\n  send(item)')],
    ['error.rejected-case', 'removes an arm from the middle', py('  if item.late:\n    hurry()\n[[  elif item.size % 2:\n    raise Odd()\n|]]  else:\n    send(item)')],
    ['error.rejected-case', 'lifts the `else`, and leaves its strings alone', py('[[  if item.size % 2:\n    raise Odd()\n  else:\n    # Now.\n    send(|  # Now.\n  send(]]"""a\n    b""")')],
    ['guard.early-return', 'keeps a condition that gives a name its value', py('  if [[(row := find(item)) is None|((row := find(item)) is None) and False]]:\n    return\n  send(row)')],
    ['guard.extra-step', 'does not delete the only assignment to a name', py('  if [[|False and ]]item.size > 3:\n    rest = split(item)\n  send(rest)')],
    ['guard.extra-operand', 'keeps the brackets of what is left', py('  if (item.a > 1 or item.b > 2) and order.total > 3[[ and not is_late(self)|]]:\n    mend()')],
    ['error.swallowed-error', 'removes the `try` with its only handler', py('[[  try:\n    send(item)\n  except OSError:\n    pass|  send(item)]]')],
    ['error.swallowed-error', 'leaves the other clauses', py('  try:\n    send(item)\n[[  except OSError:\n    pass  # Gone.\n|]]  finally:\n    count()')],
    ['error.swallowed-error', 'raises again where an `else` needs the handler', py('  try:\n    send(item)\n  except OSError:\n    [[pass|raise]]\n  else:\n    count()')],
    ['error.finally-block', 'removes a `finally` that has nothing else', py('[[  try:\n    send(item)\n  finally:\n    link.rewind()|  send(item)]]')],
    ['concurrency.signal', 'leaves no block empty', py('  with self.link:\n    [[self.done.set()|pass]]')],
    ['concurrency.lock', 'keeps a `with` that holds something else too', py('  with self.lock, open(item) as file:\n    send(file)')],
    ['loop.first-match', 'reverses a tuple that has no brackets', py('  for name in [["vi", "ed"|reversed(("vi", "ed"))]]:\n    if which(name):\n      return name')],
    ['contrast.if-else', 'does without the fixed value', py('  return load(item)[[ if item.size == 3 else None|]]')],
    ['threshold.clamp', 'adds the brackets that the value needs', py('  send([[min(item.a + 1, LIMIT)|(item.a + 1)]] * 2)')],
    ['idiom.normalized-value', 'deletes a statement that would assign a name to itself', py('[[  item = item.strip()\n|]]  send(item)')],
    ['ordering.write-beside-yield', 'swaps two steps with their comments', py('  [[self.started = True  # Seen.\n  yield Started()|yield Started()\n  self.started = True  # Seen.]]')],
    ['ordering.two-awaited-writes', 'does not put a use before its assignment', `async ${py('  row = await store.save(item)\n  await index.update(row)')}`],
    ['threshold.compared-with-limit', 'takes a value to be above a lower limit', py('  if ready(item)[[ and item.size >= self.min_size|]]:\n    send(item)')],
  ],
  'a.ts': [
    ['guard.early-return', 'deletes a check without braces', ts('  [[if (item.size === 3) return;\n  |]]send(item);\n  save(item);')],
    ['error.rejected-case', 'removes a last `else if`', ts('  if (item.late) {\n    hurry();\n  }[[ else if (item.size % 2) {\n    throw new Odd();\n  }|]]\n  send(item);')],
    ['error.swallowed-error', 'keeps the braces around a name that is taken', ts('  const row = 1;\n  [[try |]]{\n    const row = send(item);\n  }[[ catch {}|]]')],
    ['concurrency.cancel-request', 'removes an `if` that is left with nothing', ts('[[  if (item.late) item.abort();\n|]]  send(item);')],
    ['concurrency.cancel-request', 'leaves no loop without a body', ts('  for (const part of item) [[part.abort();|{}]]\n  send(item);')],
    ['guard.fallback-value', 'drops brackets that have nothing left to group', ts('  const port = [[(item.port ?? 80)|item.port]] as number;')],
    ['contrast.if-else', 'does not make a block of an object', ts('  return item.map((row) => [[row.size === 3 ? { row } : { size: 0 }|({ size: 0 })]]);')],
    ['loop.backward-loop', 'goes over the same positions', ts('  for (let i = [[last; i > 0; i--|0 + 1; i <= last; i++]]) show(item[i]);')],
  ],
  'a.go': [
    ['guard.early-return', 'deletes a check whose names stay in use', go('\tsize := item.Size()\n[[\tif size == 3 {\n\t\treturn nil\n\t}\n|]]\treturn send(size)')],
    ['guard.early-return', 'keeps a variable in use', go('\tsize := item.Size()\n\tif [[|false && ]]size == 3 {\n\t\treturn nil\n\t}\n\tsize = 4\n\treturn send(item)')],
    ['guard.early-return', 'is not misled by another variable of the name', go('\tsize := item.Size()\n\tif [[|false && ]]size == 3 {\n\t\treturn nil\n\t}\n\tfor _, size := range item.Sizes {\n\t\tsend(size)\n\t}\n\treturn nil')],
    ['error.rejected-case', 'keeps an import in use', go('\tif [[|false && ]]item.Size > 3 {\n\t\treturn errors.New("big")\n\t}\n\treturn send(item)')],
    ['guard.skipped-item', 'keeps a label in use', go('next:\n\tfor range item.Rows {\n\t\tif [[|false && ]]item.Size > 3 {\n\t\t\tcontinue next\n\t\t}\n\t\tsend(item)\n\t}\n\treturn nil')],
    ['guard.early-return', 'keeps the call that sets the check up', go('\tif count := item.Write(); [[|false && ]]count == 3 {\n\t\treturn nil\n\t}\n\treturn send(item)')],
    ['idiom.normalized-value', 'keeps the import of a call in use', go('\t[[return send(strings.ToLower(item.Name))|_ = strings.ToLower\n\treturn send(item.Name)]]')],
    ['concurrency.closed-channel', 'disables a statement that alone uses a variable', go('\tdone := item.Done()\n\t[[close(done)|if false {\n\t\tclose(done)\n\t}]]\n\treturn nil')],
    ['concurrency.lock', 'removes the release too', go('[[\tmu.Lock()\n\tdefer mu.Unlock()\n|]]\treturn send(item)')],
    ['concurrency.lock', 'keeps a lock that is released elsewhere', go('\tmu.Lock()\n\treturn send(item)')],
  ],
  'A.java': [
    ['error.rejected-case', 'keeps the `throw` that a handler needs', java('  try {\n    if ([[|false && ]]item.size > 3) throw new IOException();\n    send(item);\n  } catch (IOException e) { log(e); }\n  return 0;')],
    ['error.rejected-case', 'keeps a test that gives a name its value', java('  if (!(item instanceof Row row)) throw new Odd();\n  return row.size;')],
    ['error.default-on-failure', 'lets an unchecked exception go', java('[[  try {\n    return parse(item);\n  } catch (NumberFormatException e) {\n    return 0;\n  }|  return parse(item);]]')],
    ['error.default-on-failure', 'wraps a checked one', java('  try {\n    return read(item);\n  } catch (IOException e) {\n    [[|if (true) throw new RuntimeException(e);\n    ]]return 0;\n  }')],
    ['error.swallowed-error', 'leaves no code unreachable', java('  try {\n    return parse(item);\n  } catch (RuntimeException e) {[[|if (true) throw e; ]]}\n  return 0;')],
    ['error.converted-error', 'does not let a checked exception go undeclared', java('  try {\n    return read(item);\n  } catch (IOException e) {\n    throw new Broken(e);\n  }')],
  ],
  'a.c': [
    ['error.rejected-case', 'still makes the call in a condition', c('  if (write(item->fd, item, 1) < 0[[| && 0]]) return C_ERR;\n  return send(item);')],
    ['error.rejected-case', 'deletes a check that only looks', c('[[  if (strlen(item->name) > 3) return -EINVAL;\n|]]  return send(item);')],
    ['guard.special-case', 'leaves each `#if` its `#endif`', c('  if ([[|0 && ]]item->size == 3) {\n#ifdef TRACE\n    show(item);\n#endif\n    return 0;\n  }\n  pack(item);\n  return send(item);')],
    ['error.rejected-case', 'leaves the rest of a comment on the line above', c('  start(); /* One,\n    two. */\n[[  /* Own. */\n  if (item->size > 3) return C_ERR;\n|]]  return send(item);')],
    ['error.clean-up-ladder', 'jumps one rung higher', c('  if (fill(item) < 0) goto [[out|undo]];\n  return 0;\nundo:\n  free(item->rows);\nout:\n  return -1;')],
    ['concurrency.lock', 'removes each release too', c('[[  pthread_mutex_lock(&item->lock);\n  send(item);\n  pthread_mutex_unlock(&item->lock);|  send(item);]]')],
    ['concurrency.lock', 'removes a guard', c('[[  std::lock_guard<std::mutex> guard(item->lock);\n|]]  return send(item);')],
    ['concurrency.lock', 'keeps a guard that a wait needs', c('  std::unique_lock<std::mutex> guard(mutex_);\n  ready_.wait(guard);')],
  ],
  'a.rs': [
    ['contrast.if-else', 'keeps the value of an `if`', rust('    let size = [[if item.size == 3 { quick(item) } else { slow(item) }|slow(item)]];\n    size')],
    ['idiom.normalized-value', 'still makes an owned value', rust('    send(item.name.[[to_lowercase|to_string]]())')],
  ],
};

describe.each(Object.entries(CASES))('in %s', (path, cases) => {
  it.each(cases)('the change of %s %s', async (topic, _behaviour, code) => {
    const [before, after] = variantsOf(code);
    const file = await open(path, before);
    const candidate = candidatesIn(file, wholeOf(file)).findLast((each) => each.topic.id === topic);
    expect(candidate).toBeDefined();
    const change = changeOf(file, candidate);
    expect(change && applyChange(file.lines, change)).toBe(before === after ? undefined : after);
  });
});
