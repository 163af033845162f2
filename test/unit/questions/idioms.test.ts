import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assetPath } from '../../../src/system/syntax/asset-paths';
import { grammarFor } from '../../../src/system/syntax/grammars';
import { everyQuestion, topicOf } from './reading';

interface Idioms {
  /** Puts a statement in a function. Code that starts with `^` stands at the top of the file. */
  readonly around: (statement: string) => string;
  /** For each topic, code that is asked about, and perhaps a near miss that is not. */
  readonly cases: Readonly<Record<string, readonly [asked: string, silent?: string]>>;
}

// prettier-ignore
const LANGUAGES: Record<string, Idioms> = {
  'a.py': {
    around: (statement) => `async def work(self, tools):\n    ${statement}\n`,
    cases: {
      'idiom.type-checking': ['^if TYPE_CHECKING:\n    from a import B', '^if DEBUG:\n    from a import B'],
      'idiom.sentinel': ['stop = object()', 'stop = Stop()'],
      'idiom.fresh-default': ['self.tools = tools or Toolkit()'],
      'idiom.falsy-default': ['wait = tools or 30'],
      'idiom.mutable-default': ['^def f(into=[]): pass', '^def f(into=()): pass'],
      'idiom.merge': ['use({**a, **b})', 'use({**a})'],
      'idiom.memoize': ['^@functools.lru_cache(9)\ndef f(): pass'],
      'idiom.context-manager': ['^@contextmanager\ndef f(): yield'],
      'idiom.abstract': ['^@abstractmethod  # one for each store\ndef f(): pass', '^@abstractmethod\ndef f(): pass'],
      'idiom.frozen': ['^@dataclass(frozen=True)\nclass A: pass', '^@dataclass\nclass A: pass'],
      'idiom.decorator': ['^@traced  # for the audit\ndef f(): pass', '^@app.get("/")  # for the audit\ndef f(): pass'],
      'idiom.class-factory': ['return cls(tools)'],
      'idiom.not-implemented': ['^class A:\n    def __eq__(self, b): return NotImplemented', 'return NotImplemented'],
      'idiom.from-none': ['raise Bad() from None', 'raise Bad() from error'],
      'loop.else': ['for a in tools: break\n    else: fail()'],
      'idiom.probe': ['use(getattr(tools, "size", 0))', 'use(getattr(tools, "size"))'],
      'idiom.global': ['global seen  # shared by all workers', 'global seen'],
      'idiom.slots': ['^class A:\n    __slots__ = ()'],
      'idiom.exact-type': ['return type(tools) is list'],
      'idiom.monotonic': ['use(time.monotonic())', 'use(time.time())'],
      'idiom.weak-reference': ['use(weakref.ref(tools))'],
      'concurrency.lock': ['with self._lock: pass', 'with self.file: pass'],
      'error.suppress': ['with suppress(OSError): pass'],
      'idiom.with': ['with self.batch(): pass', 'with connect(tools) as link: pass'],
      'retry.deep-copy': ['use(copy.deepcopy(tools))'],
      'retry.copy': ['use(tools.copy())', 'shutil.copy(a, b)'],
      'retry.snapshot': ['for a in list(tools): pass'],
      'concurrency.settle': ['await asyncio.gather(*tools, return_exceptions=True)', 'await asyncio.gather(task, return_exceptions=True)'],
      'concurrency.all': ['await asyncio.gather(*tools)', 'await asyncio.gather(*tools, return_exceptions=True)'],
      'concurrency.spawn': ['Thread(target=self.run)'],
      'concurrency.shield': ['await asyncio.shield(tools)'],
      'concurrency.timeout': ['await asyncio.wait_for(tools, 3)'],
      'concurrency.cancel': ['tools.cancel()', 'try: run()\n    except OSError: tools.cancel()'],
      'concurrency.offload': ['await asyncio.to_thread(tools)'],
      'threshold.delay': ['time.sleep(2)', 'time.sleep(tools)'],
      'idiom.bits': ['use(tools & 0x7f)', 'use(tools & other)'],
      'idiom.pattern': ['re.match(r"[a-z]+-[0-9]+$", tools)', 're.match(r"[a-z]+$", tools)'],
      'idiom.encoding': ['send(tools.encode("ascii"))', 'tools.encode("ascii")'],
      'idiom.lossy': ['tools.decode("utf-8", errors="replace")', 'tools.decode("utf-8", errors="strict")'],
      'idiom.late-default': ['if tools is None: tools = sys.stdout', 'if tools is None: tools = list()'],
      'idiom.division': ['use(total / tools)', 'if tools: use(total / tools)'],
    },
  },
  'a.ts': {
    around: (statement) => `async function work(tools) {\n  ${statement}\n}\n`,
    cases: {
      'idiom.falsy-default': ['const port = tools.port || 80;', 'const port = tools.port || 0;'],
      'idiom.lazy': ['this.link ??= open();'],
      'idiom.merge': ['use({ ...a, ...b });'],
      'idiom.double-cast': ['use(tools as unknown as Row);', 'use(tools as Row);'],
      'idiom.non-null': ['use(tools.first!);'],
      'concurrency.forget': ['void save();', 'void save().catch(show);'],
      'idiom.symbol': ['const mark = Symbol();'],
      'idiom.bare-object': ['use(Object.create(null));', 'use(Object.create(tools));'],
      'idiom.frozen': ['Object.freeze(tools);'],
      'idiom.own-property': ['use(Object.hasOwn(tools, key));'],
      'idiom.bind': ['use(this.run.bind(this));'],
      'idiom.environment': ["use(typeof window !== 'undefined');", "use(typeof tools !== 'undefined');"],
      'idiom.type-predicate': ['^function isRow(a): a is Row { return true; }'],
      'imports.dynamic': ["await import('./heavy');"],
      'idiom.decorator': ['^class A {\n  @traced() // for the audit\n  run() {}\n}', '^class A {\n  @traced()\n  run() {}\n}'],
      'idiom.dependencies': ['useEffect(run, [tools]);'],
      'idiom.ref': ['const last = useRef(0);'],
      'error.discard': ['save().catch(() => {});', 'save().catch((error) => show(error));'],
      'retry.deep-copy': ['use(structuredClone(tools));'],
      'retry.copy': ['use(tools.slice());', 'use(tools.slice(1));'],
      'retry.snapshot': ['for (const a of [...tools]) use(a);'],
      'concurrency.all': ['await Promise.all(tools);'],
      'concurrency.settle': ['await Promise.allSettled(tools);'],
      'concurrency.race': ['await Promise.race(tools);'],
      'concurrency.promise': ['await new Promise((done) => { tools.on(done); });'],
      'concurrency.later': ['queueMicrotask(tools);'],
      'concurrency.cancel': ['tools.abort();'],
      'threshold.delay': ['setTimeout(tools, 250);', 'setTimeout(tools, wait);'],
      'idiom.bits': ['use(tools & 0x7f);', 'use(tools & other);'],
      'idiom.pattern': ['use(/^[a-z]+-[0-9]+$/);', 'use(/[A-Z]/g);'],
      'dispatch.precedence': ['const host = tools.host ?? server.address;', 'const host = options.host ?? server.address;'],
      'idiom.pinned': ['use({ ...tools, secure: true });', 'use({ secure: true, ...tools });'],
    },
  },
  'a.go': {
    around: (statement) => `package a\nfunc work() {\n\t${statement}\n}\n`,
    cases: {
      'concurrency.lock': ['mu.Lock()'],
      'concurrency.read-lock': ['mu.RLock()'],
      'idiom.defer': ['defer os.Remove(path)', 'defer mu.Unlock()'],
      'error.recover': ['use(recover())'],
      'concurrency.spawn': ['go serve()'],
      'concurrency.goroutine': ['go func() {}()'],
      'concurrency.poll': ['select {\n\tcase <-a:\n\tdefault:\n\t}'],
      'concurrency.select': ['select {\n\tcase <-a:\n\tcase <-b:\n\t}'],
      'concurrency.buffer': ['use(make(chan int, 1))', 'use(make(chan int))'],
      'concurrency.close': ['close(done)'],
      'concurrency.once': ['once.Do(start)', 'client.Do(request)'],
      'concurrency.atomic': ['atomic.AddInt32(&n, 1)'],
      'idiom.unsafe-call': ['use(unsafe.Pointer(a))'],
      'idiom.pool': ['bufferPool.Put(a)', 'store.Put(a)'],
      'error.blank': ['_ = file.Close()', 'value, _ := cache.Get(key)'],
      'error.wrap': ['use(fmt.Errorf("a: %w", err))', 'use(fmt.Errorf("a: %v", err))'],
      'error.single-out': ['use(errors.Is(err, io.EOF))'],
      'idiom.assertion': ['store := value.(*Store)', 'store, ok := value.(*Store)'],
      'idiom.optional-type': ['store, ok := value.(*Store)'],
      'idiom.interface-check': ['^package a\nvar _ io.Reader = (*Store)(nil)'],
      'idiom.reslice': ['a = a[:0]', 'a = a[:1]'],
      'retry.copy': ['into := make([]byte, size)\ncopy(into, source)', 'copy(into, source)'],
      'threshold.delay': ['time.Sleep(2 * time.Second)', 'time.Sleep(backoff)'],
      'idiom.bits': ['use(tools & 0x7f)', 'use(tools & other)'],
      'idiom.pattern': ['use(regexp.MustCompile("^[a-z]+$"))', 'use(regexp.MustCompile(text))'],
      'idiom.narrowing': ['use(uint16(count))', 'use(int64(count))'],
      'error.unwrap': ['use(errors.As(err, &target))', 'use(other.As(err, &target))'],
      'idiom.late-defer': ['defer func() { report(err) }()', 'defer report(err)'],
    },
  },
  'A.java': {
    around: (statement) => `class A {\n  void work(List<T> tools) {\n    ${statement}\n  }\n}\n`,
    cases: {
      'concurrency.lock': ['synchronized (tools) {}'],
      'concurrency.synchronized': ['^class A { synchronized void f() {} }', '^class A { void f() {} }'],
      'concurrency.volatile': ['^class A { volatile int count; }'],
      'concurrency.atomic': ['state.compareAndSet(a, b);'],
      'concurrency.reinterrupt': ['Thread.currentThread().interrupt();', 'worker.interrupt();'],
      'concurrency.offload': ['executor.submit(job);', 'form.submit(job);'],
      'concurrency.thread-local': ['^class A { Object local = new ThreadLocal<>(); }'],
      'idiom.sentinel': ['Object stop = new Object();', 'Object lock = new Object();'],
      'idiom.resource': ['try (Reader in = open()) {}'],
      'idiom.require-non-null': ['requireNonNull(tools); // kept for later', 'requireNonNull(tools);'],
      'idiom.read-only-view': ['use(Collections.unmodifiableList(tools));'],
      'idiom.unchecked': ['@SuppressWarnings("unchecked") T a = (T) b;', '@SuppressWarnings("unused") T a = b;'],
      'data.ordered': ['use(new LinkedHashMap<>());', 'use(new HashMap<>());'],
      'idiom.hash-code': ['^class A { int hashCode() { return 1; } }'],
      'idiom.private-constructor': ['^class A { private A(int a) {} }', '^class A { private A() {} }'],
      'retry.copy': ['use(new ArrayList<>(tools));', 'use(new ArrayList<>(size));'],
      'threshold.delay': ['Thread.sleep(100);'],
      'idiom.bits': ['use(tools & 0x7f);', 'use(tools & other);'],
      'idiom.pattern': ['Pattern.compile("^[a-z]+-[0-9]+$");', 'Pattern.compile(text);'],
      'idiom.narrowing': ['use((short) count);', 'if (count < 9) use((short) count);'],
    },
  },
  'a.rs': {
    around: (statement) => `fn work(&mut self) {\n    ${statement}\n}\n`,
    cases: {
      'concurrency.lock': ['let a = self.state.lock();', 'let a = stdout.lock();'],
      'idiom.unwrap': ['let a = first().unwrap();', 'let a = self.state.lock().unwrap();'],
      'idiom.question-mark': ['self.count += 1;\n    self.save()?;', 'self.save()?;'],
      'idiom.unsafe': ['unsafe { peek() };'],
      'idiom.unreachable': ['unreachable!();'],
      'guard.invariant': ['assert!(a < b);'],
      'guard.let-else': ['let Some(a) = first() else { return }; // none at start-up', 'let Some(a) = first() else { return };'],
      'idiom.take': ['let a = mem::take(&mut self.rows);', 'let a = self.rows.take(3);'],
      'idiom.drop': ['drop(sender);\nworker.join();', 'drop(sender);\nOk(())'],
      'idiom.destructor': ['^impl Drop for A { fn drop(&mut self) {} }'],
      'idiom.overflow': ['let a = size.saturating_sub(1);'],
      'idiom.ref-cell': ['let a = self.rows.borrow_mut();'],
      'idiom.shared': ['let a = Arc::new(rows); // one for all workers', 'let a = Arc::new(rows);'],
      'idiom.cow': ["^fn f(a: &str) -> Cow<'_, str> { a.into() }"],
      'idiom.lossy': ['let a = path.to_string_lossy();'],
      'error.blank': ['let _ = file.flush();', 'let a = file.flush();'],
      'error.discard': ['let a = text.parse().ok();'],
      'concurrency.offload': ['thread::spawn(|| run());'],
      'concurrency.memory-order': ['done.store(true, Ordering::Release);'],
      'idiom.bits': ['send(tools & 0x7f);', 'send(tools & other);'],
      'idiom.narrowing': ['let a = count as u16;', 'let a = count as u64;'],
      'contrast.build': ['^#[cfg(unix)]\nfn f() {}', '^#[cfg(test)]\nfn f() {}'],
    },
  },
};

describe.each(Object.entries(LANGUAGES))('idioms in %s', (path, { around, cases }) => {
  const topicsIn = async (code: string): Promise<string[]> =>
    (await everyQuestion(path, code.startsWith('^') ? `${code.slice(1)}\n` : around(code))).map(topicOf);

  it.each(Object.entries(cases))('recognises %s', async (topic, [asked, silent]) => {
    expect(await topicsIn(asked)).toContain(topic);
    if (silent !== undefined) expect(await topicsIn(silent)).not.toContain(topic);
  });

  it('has a case for every topic that its query file names', () => {
    const query = readFileSync(assetPath(grammarFor(path)?.query ?? ''), 'utf8');
    const named = new Set(Array.from(query.matchAll(/tag "(\w+\.[\w-]+)"/g), ([, topic]) => topic));
    expect([...named].sort()).toEqual(Object.keys(cases).sort());
  });
});
