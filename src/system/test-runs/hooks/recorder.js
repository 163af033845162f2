/* global FS, MARKS, runningTest, textOfTest, attempt, classOf, describerOf, ROOM, types */
// Evaluated inside a traced file, after describer.js. Its value makes the function that begins the record of a call.
(() => {
  // As in recorder.py.
  const MOST_YIELDS = 8;
  const [CALLS_PER_TEST, MANY_CALLS, CALLS_PER_TEST_AFTER_MANY] = [300, 5000, 5];
  const [OPENED_PER_TEST, MOST_OPENED] = [10, 500];
  const [RECORDS_PER_PATH, MOST_RECORDS] = [3, 500];

  const { appendFileSync } = FS;
  const { stringify } = JSON;
  const { then } = Promise.prototype;
  const file = String(MARKS) + `/calls-${process.hrtime.bigint()}-${process.pid}`;

  return ({ words, isAsync, isConstructor }) => {
    const { describe, describeResult, opened } = describerOf(words);
    const [callsByTest, paths] = [new Map(), new Map()];
    let [begun, openedCalls, written] = [0, 0, 0];

    /** A path is written for its first few tests, since some may fail, and then only with shorter arguments. */
    function isNews(path, test, length) {
      const { tests, shortest } = paths.get(path) ?? { tests: [], shortest: length };
      const isNewTest = !tests.includes(test) && tests.length < RECORDS_PER_PATH;
      if (written >= MOST_RECORDS || !(isNewTest || length < shortest)) return false;
      paths.set(path, { tests: isNewTest ? [...tests, test] : tests, shortest: Math.min(length, shortest) });
      written++;
      return true;
    }

    function record(test, given, { this: readThis, ...captured }, isOpened) {
      const texts = (readers, show = describe) =>
        Object.fromEntries(
          Object.entries(readers).flatMap(([name, read]) => attempt(() => [[name, show(read())]]) ?? []),
        );
      const self = isConstructor ? undefined : attempt(() => readThis());
      const hasThis = self !== undefined && self !== globalThis && !types.isModuleNamespaceObject(self);
      const values = Object.entries({ ...(hasThis && { this: self }), ...given });
      const readers = Object.fromEntries(values.map(([name, value]) => [name, () => value]));
      const before = { arguments: texts(readers), captured: texts(captured) };
      const openedNow = () => texts({ ...readers, ...captured }, opened);
      const openedBefore = isOpened && openedNow();
      const [counts, statements, yielded, openedYields] = [new Map(), new Map(), [], []];
      let ending;

      const write = (result, value) => {
        const lines = [...counts.keys()].sort((a, b) => a - b);
        const was = { ...before.arguments, ...before.captured };
        const path = `${lines} ${result ? Object.keys(result) : yielded.length}`;
        if (!isNews(path, test, Object.values(was).join('').length)) return;
        const changed = Object.entries(texts({ ...readers, ...captured })).filter(
          ([name, text]) => (was[name] ?? text) !== text,
        );
        const extras = Object.entries({ ...before, yielded, changed: Object.fromEntries(changed) }).filter(
          ([name, extra]) => name === 'arguments' || Object.keys(extra).length > 0,
        );
        const call = { ...Object.fromEntries(extras), lines, counts: lines.map((line) => counts.get(line)) };
        if (isOpened)
          call.opened = {
            before: openedBefore,
            after: openedNow(),
            yielded: openedYields,
            returned: result?.returned && opened(value),
          };
        appendFileSync(file, `${test}\t${stringify({ ...call, ...result })}\n`);
      };
      const noteYield = (prefix, value) => {
        if (yielded.length > MOST_YIELDS) return;
        yielded.push(yielded.length < MOST_YIELDS ? prefix + describeResult(value, ROOM / 3) : '…');
        if (isOpened && yielded.length <= MOST_YIELDS) openedYields.push(opened(value));
        // Its caller may never ask for more.
        attempt(write);
      };
      const finish = ([way, value]) => {
        if (way === 'raised' || !types.isPromise(value) || classOf(value) !== 'Promise') {
          const result = way === 'returned' && isConstructor ? (value ?? readThis()) : value;
          return write({ [way]: describeResult(result) }, result);
        }
        // What a promise comes to is the answer, and its callbacks are part of the path.
        const settle = (how, prefix) => (result) =>
          attempt(() =>
            write(
              isAsync
                ? { [how]: describeResult(result) }
                : { returned: `Promise { ${prefix}${describeResult(result)} }` },
              result,
            ),
          );
        return then.call(value, settle('returned', ''), settle('raised', '<rejected> '));
      };
      return {
        /** A line ran as often as the most run of its statements. */
        ran(statement, ...lines) {
          const count = (statements.get(statement) ?? 0) + 1;
          statements.set(statement, count);
          for (const line of lines) counts.set(line, Math.max(count, counts.get(line) ?? 0));
        },
        set returned(value) {
          ending = ['returned', value];
        },
        set raised(value) {
          ending = ['raised', value];
        },
        set yielded(value) {
          noteYield('', value);
        },
        set delegated(value) {
          noteYield('...', value);
        },
        end: () => ending && attempt(() => finish(ending)),
      };
    }

    const ignore = () => {};
    return (given, captured) => {
      const running = runningTest();
      const count = (callsByTest.get(running) ?? 0) + 1;
      callsByTest.set(running, count);
      const begin = () => {
        if (begun++ === 0) appendFileSync(file, '');
        const isOpened = count <= OPENED_PER_TEST && openedCalls++ < MOST_OPENED;
        return record(textOfTest(running), given, captured, isOpened);
      };
      const isWanted = count <= (begun < MANY_CALLS ? CALLS_PER_TEST : CALLS_PER_TEST_AFTER_MANY);
      return (isWanted && attempt(begin)) || { ran: ignore, end: ignore };
    };
  };
})();
