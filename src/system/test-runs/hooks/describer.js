// Evaluated before recorder.js. `describerOf` turns values into text, and runs none of the project's code to do so: no
// getter, no `toString` and no trap of a proxy.

// As in describer.py.
const [ROOM, LEAST_ROOM, DEEPEST, FEW_FIELDS] = [240, 24, 5, 4];
const [MOST_ITEMS, MOST_FIELDS, MOST_PARTS] = [20, 80, 200];

const builtin = (name) => process.getBuiltinModule?.(name) ?? require(name);
const { types, inspect } = builtin('util');
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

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

/** The first `most` items of an array or entries of a map or a set, or else the fields of an object. */
function contentsOf(value, most) {
  const first = (count, each) => Array.from({ length: Math.min(count, most) }, (_, at) => each(at));
  if (Array.isArray(value) || types.isTypedArray(value))
    return { items: first(value.length, (at) => stored(value, at)), count: value.length };
  if (types.isMap(value) || types.isSet(value)) {
    const { prototype } = types.isMap(value) ? Map : Set;
    const count = getOwnPropertyDescriptor(prototype, 'size').get.call(value);
    const entries = prototype.entries.call(value);
    return { entries: first(count, () => entries.next().value), count };
  }
  const name = classOf(value);
  const isPlatform = Object.hasOwn(PLATFORM, name) && getPrototypeOf(value) === globalThis[name]?.prototype;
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
  return { fields: [...hidden, ...visible], count: hidden.length + keys.length, isData };
}

/** The text of a value that has no parts to list. */
function plainText(value, room) {
  if (typeof value === 'string') {
    const text = plain(value.slice(0, room));
    // An open quote would colour all that follows as a string.
    return text.length <= room ? text : cut(text, room - 1) + text[0];
  }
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
  return undefined;
}

// eslint-disable-next-line no-unused-vars -- recorder.js uses it.
const describerOf = (words) => {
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
    if (isWhole) return kept.filter((field) => named.includes(field) || others.includes(field));
    if (isData) return [...named, ...others];
    if (named.some(([, item]) => item !== undefined)) return named;
    const isTelling = ([, item]) =>
      ['string', 'number'].includes(typeof item) ||
      (item && !types.isProxy(item) && Object.hasOwn(PLATFORM, classOf(item)));
    return [...others.filter(isTelling).slice(0, FEW_FIELDS), ...named];
  }

  function textOf(value, room, holders) {
    const text = plainText(value, room);
    if (text !== undefined) return text;
    const name = classOf(value);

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
    const { items, entries, fields, count, isData } = contentsOf(value, room);
    if (items) {
      const open = name === 'Array' ? '[' : `${name} [`;
      return listed(
        items.map((item) => ['', item]),
        count,
        [open, ']'],
        '',
      );
    }
    if (entries) {
      const labelOf = (key) =>
        types.isMap(value) ? `${describe(key, LEAST_ROOM, Array(DEEPEST).fill())} => ` : '';
      return listed(
        entries.map(([key, item]) => [labelOf(key), item, key]),
        count,
        [`${name} {`, '}'],
      );
    }
    const shown = count <= FEW_FIELDS * (isData ? 2 : 1) ? fields : chosen(value, fields, isData);
    const pairs = shown.map(([key, item]) => [
      `${/^#?[\w$]+$/.test(key) ? key : describe(key, 40)}: `,
      item,
      key,
    ]);
    // An object of a class may hold more than can be seen.
    return listed(pairs, isData ? count : Math.max(count, 1), [name === 'Object' ? '{' : `${name} {`, '}']);
  }

  /** Each with the code that leads to it. An item is as good as named, since a loop reaches it. No code leads into a set. */
  function partsOf(value) {
    if (plainText(value, LEAST_ROOM) !== undefined) return [];
    const { items, entries, fields } = contentsOf(value, MOST_ITEMS);
    if (types.isMap(value)) return entries.map(([key, item]) => [`.get(${describe(key, 60)})`, true, item]);
    if (!fields) return (items ?? []).map((item, at) => [`[${at}]`, true, item]);
    return fields
      .map(([key, item]) => [
        /^#?[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${describe(key, 60)}]`,
        rankOf([key]) < words.length,
        item,
      ])
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_FIELDS);
  }

  /** The value's text with those of its parts, and of theirs. What the function names is opened first. */
  function opened(value) {
    const whole = { text: describe(value) };
    const waiting = [{ unnamed: 0, node: whole, holders: [value] }];
    for (let count = 0; waiting.length > 0 && count < MOST_PARTS;) {
      const { unnamed, node, holders } = waiting.sort((a, b) => a.unnamed - b.unnamed).shift();
      for (const [label, isNamed, part] of attempt(() => partsOf(holders.at(-1))) ?? []) {
        count++;
        const inner = { text: describe(part, typeof part === 'string' ? ROOM : ROOM / 2, holders) };
        (node.parts ??= {})[label] = inner;
        if (Object(part) === part && !holders.includes(part))
          waiting.push({ unnamed: unnamed + Number(!isNamed), node: inner, holders: [...holders, part] });
      }
    }
    return whole;
  }

  return { describe, describeResult, opened };
};
