import type { Construct } from '../../code/syntax-facts';
import { wordsOf } from '../../code/words';
import { NAMES } from '../lexicon';
import { eachAwaitedWrite, isKeyCommand, isWrite } from '../shared/awaited-writes';
import type { Topic } from '../topic';

export const readThenWrite: Topic = {
  id: 'concurrency.read-then-write',
  finds: 'An awaited read, and later an awaited write of the same thing, with no lock.',
  why: 'Two callers can both read before either writes.',
  tier: 'policy',
  keyPrefix: 'awaited-steps',
  en: {
    ask: '{fn} reads with {first} and later writes with {second}. What happens if another caller does the same in between, and does anything prevent that?',
    hint: 'Let both callers read before either one writes.',
  },
  zh: {
    ask: '{fn} 先用 {first} 读取，之后再用 {second} 写入。如果另一个调用方在这期间做了同样的事会怎样？有什么能阻止这种情况吗？',
    hint: '设想两个调用方都读完之后才开始写。',
  },
  examples: {
    python: `
      async def count(key):
          row = await store.get_row(key)
          await store.save_row(row)`,
  },
  find: eachAwaitedWrite((code, read, write) => {
    const holder = (call: Construct<'call'>): string => code.source(call.receiver ?? call);
    const key = (call: Construct<'call'>): string => code.source(call.arguments[0] ?? call);
    const [reader, writer] = [code.source(read.name), code.source(write.name)];
    const isLocked = code
      .allAround(write, 'match')
      .some(
        ({ tag, subject }) => tag === 'concurrency.lock' && subject && NAMES.lock.ends(code.source(subject)),
      );
    if (holder(read) !== holder(write) || isWrite(code, read) || isLocked) return false;
    if (isKeyCommand(code, write)) return key(read) === key(write) && !NAMES.changesStore.isIn(reader);
    // Removing something twice does no harm.
    return (
      NAMES.reads.starts(reader) &&
      !NAMES.deletes.starts(writer) &&
      wordsOf(reader).slice(1).join() === wordsOf(writer).slice(1).join()
    );
  }),
};
