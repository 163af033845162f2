/* global FS, MARKS, runningTest, textOfTest */
// Evaluated inside a traced file. Its value makes the function that begins the record of a call. It runs none of the
// project's code: no getter, no `toString` and no trap of a proxy.
(() => {
  // As in recorder.py.
  const [ROOM, LEAST_ROOM, DEEPEST] = [240, 24, 5];
  const [FEW_FIELDS, MOST_YIELDS] = [4, 8];
  const [CALLS_PER_TEST, MANY_CALLS, CALLS_PER_TEST_AFTER_MANY] = [300, 5000, 5];
  const [RECORDS_PER_PATH, MOST_RECORDS] = [3, 500];

  const { appendFileSync } = FS;
  const builtin = (name) => process.getBuiltinModule?.(name) ?? require(name);
  const { types, inspect } = builtin('util');
  const { stringify } = JSON;
  const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
  const { then } = Promise.prototype;
  const file = String(MARKS) + `/calls-${process.hrtime.bigint()}-${process.pid}`;

  /** The platform's own classes keep their state behind getters. */
  const PLATFORM = {
    URL: ({ href }) => ({ href }),
    Request: ({ method, url, headers }) => ({ method, url, headers }),
    Response: ({ status, headers }) => ({ status, headers }),
    Headers: Object.fromEntries,
    URLSearchParams: Object.fromEntries,
    FormData: Object.fromEntries,
    Blob: ({ size, type }) => ({ size, type }),
    File: ({ name, size, type }) => ({ name, size, type }),
    AbortSignal: ({ aborted }) => ({ aborted }),
  };

  const cut = (text, room) => (text.length <= room ? text : `${text.slice(0, room - 1)}…`);
  const plain = (value) => inspect(value, { breakLength: Infinity, customInspect: false, depth: 0 });
  const attempt = (work) => {
    try {
      return work();
    } catch {
      // No test is failed for the recording.
      return undefined;
    }
  };
  /** A field that is stored in the object or in one of its prototypes. */
  const stored = (object, key) => {
    for (let each = object; each && !types.isProxy(each); each = getPrototypeOf(each)) {
      const found = getOwnPropertyDescriptor(each, key);
      if (found) return found.value;
    }
    return undefined;
  };
  const classOf = (value) => {
    const name = stored(stored(getPrototypeOf(value), 'constructor'), 'name');
    return typeof name === 'string' ? name : 'Object';
  };
  const isError = (value) => types.isNativeError(value) || (!types.isProxy(value) && value instanceof Error);

  /** With the words, what the named methods of the object use of `this`, and the methods that those use. */
  function namesInMethods(object, words) {
    const names = new Set(words);
    for (const name of names) {
      const method = stored(object, name);
      const code = typeof method === 'function' ? Function.prototype.toString.call(method) : '';
      for (const [used] of code.matchAll(/(?<=\bthis\??\.)#?[\w$]+/g)) names.add(used);
    }
    return names;
  }

  const hasPrivateFields = (prototype) =>
    !!prototype &&
    (/\.#/.test(attempt(() => Function.prototype.toString.call(stored(prototype, 'constructor')))) ||
      hasPrivateFields(getPrototypeOf(prototype)));

  /** Only the inspector can read them from outside their class. Its session is in this process, and answers at once. */
  function privateFieldsOf(object) {
    const session = new (builtin('inspector').Session)();
    const outerGlobal = builtin('vm').runInThisContext('globalThis');
    const post = (method, parameters) => {
      let answer;
      session.post(`Runtime.${method}`, parameters, (_, result) => (answer = result));
      return answer;
    };
    session.connect();
    try {
      outerGlobal._peruseValue = object;
      const { objectId } = post('evaluate', { expression: '_peruseValue' }).result;
      const { privateProperties = [] } = post('getProperties', { objectId, ownProperties: true });
      const fields = privateProperties.filter(({ value }) => value && value.type !== 'function');
      const functionDeclaration = '(...values) => void (_peruseValue = values)';
      post('callFunctionOn', { objectId, functionDeclaration, arguments: fields.map(({ value }) => value) });
      return fields.map(({ name }, at) => [name, outerGlobal._peruseValue[at]]);
    } finally {
      delete outerGlobal._peruseValue;
      session.disconnect();
    }
  }

  return ({ words, isAsync, isConstructor }) => {
    const bare = (name) => name.replace(/^[#_]+/, '');
    const ranks = new Map(words.map((word, rank) => [bare(word), rank]).reverse());
    const rankOf = ([name]) => (typeof name === 'string' ? ranks.get(bare(name)) : undefined) ?? words.length;
    let isWhole = false;

    /** Of an argument with many fields, only those that the function names are shown. Of a result, all that fit. */
    function describeResult(value, room) {
      isWhole = true;
      const text = describe(value, room);
      isWhole = false;
      return text;
    }

    /** A value's text in about `room` characters. */
    function describe(value, room = ROOM, holders = []) {
      return cut(attempt(() => textOf(value, Math.max(room, LEAST_ROOM), holders)) ?? '[…]', 2 * ROOM);
    }

    /** Of an instance, a field that holds a function is a method, and one that is not set yet says little. */
    function chosen(value, fields, isData) {
      const kept = fields.filter(([, item]) => isData || typeof item !== 'function');
      const used = namesInMethods(value, words);
      const named = kept
        .filter((field) => rankOf(field) < words.length || used.has(field[0]))
        .sort((a, b) => rankOf(a) - rankOf(b));
      const others = kept.filter((field) => !named.includes(field) && field[1] !== undefined);
      if (isData || isWhole) return [...named, ...others];
      if (named.some(([, item]) => item !== undefined)) return named;
      const isTelling = ([, item]) =>
        ['string', 'number'].includes(typeof item) ||
        (item && !types.isProxy(item) && Object.hasOwn(PLATFORM, classOf(item)));
      return [...others.filter(isTelling).slice(0, FEW_FIELDS), ...named];
    }

    function textOf(value, room, holders) {
      if (typeof value === 'string') return cut(plain(value.slice(0, room)), room);
      if (Object(value) !== value) return cut(plain(value), room);
      if (types.isProxy(value)) return 'Proxy {…}';
      if (typeof value === 'function') return `[Function ${stored(value, 'name') || '(anonymous)'}]`;
      if (types.isDate(value) || types.isRegExp(value) || types.isBoxedPrimitive(value))
        return cut(plain(value), room);
      const name = classOf(value);
      if (isError(value)) {
        const message = name === 'DOMException' ? value.message : stored(value, 'message');
        return cut(message && typeof message === 'string' ? `${name}: ${message}` : name, room);
      }

      /** What the function names has the first claim on the room. What is shown keeps its order. */
      const listed = (pairs, count, [open, close], gap = ' ') => {
        const queue = (holders.length >= DEEPEST || holders.includes(value) ? [] : pairs)
          .map(([label, item, key], at) => ({ label, item, at, rank: rankOf([key]) }))
          .sort((a, b) => a.rank - b.rank);
        const named = queue.filter(({ rank }) => rank < words.length).length;
        const shown = [];
        let left = room - open.length;
        for (const [turn, { label, item, at }] of queue.entries()) {
          // The value's own named fields may run over, since any of them can decide the path.
          if (left <= (holders.length > 0 || turn >= named ? 0 : -ROOM / 2)) break;
          const share = [named, count].includes(turn + 1) ? left : left / 2;
          shown[at] = label + describe(item, Math.floor(share) - label.length, [...holders, value]);
          left -= shown[at].length + 2;
        }
        const parts = Object.values(shown);
        if (parts.length === 0) return `${open}${count > 0 ? '…' : ''}${close}`;
        const more = parts.length < count ? [gap ? '…' : `… +${count - parts.length}`] : [];
        return `${open}${gap}${[...parts, ...more].join(', ')}${gap}${close}`;
      };
      const first = (count, pairAt) => Array.from({ length: Math.min(count, room) }, (_, at) => pairAt(at));
      if (Array.isArray(value) || types.isTypedArray(value)) {
        const items = first(value.length, (at) => ['', stored(value, at)]);
        return listed(items, value.length, [name === 'Array' ? '[' : `${name} [`, ']'], '');
      }
      if (types.isMap(value) || types.isSet(value)) {
        const { prototype } = types.isMap(value) ? Map : Set;
        const size = getOwnPropertyDescriptor(prototype, 'size').get.call(value);
        const entries = prototype.entries.call(value);
        const pairs = first(size, () => {
          const [key, item] = entries.next().value;
          return [
            types.isMap(value) ? `${describe(key, LEAST_ROOM, Array(DEEPEST).fill())} => ` : '',
            item,
            key,
          ];
        });
        return listed(pairs, size, [`${name} {`, '}']);
      }

      const isPlatform =
        Object.hasOwn(PLATFORM, name) && getPrototypeOf(value) === globalThis[name]?.prototype;
      const source = isPlatform ? PLATFORM[name](value) : value;
      const keys = types.isPromise(value) ? [] : Object.keys(source);
      const isData = name === 'Object' || isPlatform;
      const hidden = isData
        ? []
        : attempt(() => hasPrivateFields(getPrototypeOf(value)) && privateFieldsOf(value)) || [];
      const visible = keys.slice(0, 200).flatMap((key) => {
        const field = getOwnPropertyDescriptor(source, key);
        return 'value' in field ? [[key, field.value]] : [];
      });
      const count = hidden.length + keys.length;
      const fields = [...hidden, ...visible];
      const shown = count <= FEW_FIELDS * (isData ? 2 : 1) ? fields : chosen(value, fields, isData);
      const pairs = shown.map(([key, item]) => [
        `${/^#?[\w$]+$/.test(key) ? key : describe(key, 40)}: `,
        item,
        key,
      ]);
      // An object of a class may hold more than can be seen.
      return listed(pairs, isData ? count : Math.max(count, 1), [name === 'Object' ? '{' : `${name} {`, '}']);
    }

    const [callsByTest, paths] = [new Map(), new Map()];
    let [begun, written] = [0, 0];

    /** A path is written for its first few tests, since some may fail, and then only with shorter arguments. */
    function isNews(path, test, length) {
      const { tests, shortest } = paths.get(path) ?? { tests: [], shortest: length };
      const isNewTest = !tests.includes(test) && tests.length < RECORDS_PER_PATH;
      if (written >= MOST_RECORDS || !(isNewTest || length < shortest)) return false;
      paths.set(path, { tests: isNewTest ? [...tests, test] : tests, shortest: Math.min(length, shortest) });
      written++;
      return true;
    }

    function record(test, given, { this: readThis, ...captured }) {
      const texts = (readers) =>
        Object.fromEntries(
          Object.entries(readers).flatMap(([name, read]) => attempt(() => [[name, describe(read())]]) ?? []),
        );
      const self = isConstructor ? undefined : attempt(() => readThis());
      const hasThis = self !== undefined && self !== globalThis && !types.isModuleNamespaceObject(self);
      const values = Object.entries({ ...(hasThis && { this: self }), ...given });
      const readers = Object.fromEntries(values.map(([name, value]) => [name, () => value]));
      const before = { arguments: texts(readers), captured: texts(captured) };
      const [counts, statements, yielded] = [new Map(), new Map(), []];
      let ending;

      const write = (result) => {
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
        appendFileSync(file, `${test}\t${stringify({ ...call, ...result })}\n`);
      };
      const noteYield = (prefix, value) => {
        if (yielded.length > MOST_YIELDS) return;
        yielded.push(yielded.length < MOST_YIELDS ? prefix + describeResult(value, ROOM / 3) : '…');
        // Its caller may never ask for more.
        attempt(write);
      };
      const finish = ([way, value]) => {
        if (way === 'raised' || !types.isPromise(value) || classOf(value) !== 'Promise')
          return write({
            [way]: describeResult(way === 'returned' && isConstructor ? (value ?? readThis()) : value),
          });
        // What a promise comes to is the answer, and its callbacks are part of the path.
        const settle = (how, prefix) => (result) =>
          attempt(() =>
            write(
              isAsync
                ? { [how]: describeResult(result) }
                : { returned: `Promise { ${prefix}${describeResult(result)} }` },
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
        return record(textOfTest(running), given, captured);
      };
      const isWanted = count <= (begun < MANY_CALLS ? CALLS_PER_TEST : CALLS_PER_TEST_AFTER_MANY);
      return (isWanted && attempt(begin)) || { ran: ignore, end: ignore };
    };
  };
})();
