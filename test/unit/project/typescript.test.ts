import { it } from 'vitest';
import { check } from './check';

it.each(
  Object.entries({
    'imports and re-exports': `
    --- lib/store.ts
    export function load() {}
    const keep = () => {};
    export { keep as save };
    export default function open() {}
    --- lib/index.ts
    export * from './store.js';
    export { load as fetchRow } from './store';
    export * as store from './store';
    --- main.ts
    import begin from './lib/store';
    import { load, fetchRow, save as put, store } from './lib';
    import * as lib from './lib';
    import { load as other } from 'library';
    begin();         → open
    load();          → load
    fetchRow();      → load
    put();           → keep
    store.load();    → load
    lib.save();      → keep
    other();`,
    'CommonJS and imports at run time': `
    --- one.js
    module.exports = start;
    function start() {}
    --- many.js
    exports.load = function () {};
    --- main.js
    const begin = require('./one');
    const { load: read } = require('./many');
    begin();                          → start
    read();                           → load
    (await import('./many')).load();  → load`,
    'paths of a configuration, and packages of the project': `
    --- tsconfig.base.json
    { /* shared */ "compilerOptions": { "baseUrl": "app", "paths": { "@core/*": ["../core/*"], }, }, }
    --- app/tsconfig.json
    not JSON
    --- core/rows.ts
    export function load() {}
    --- app/text/words.ts
    export function split() {}
    --- tools/package.json
    { "name": "@shop/tools" }
    --- tools/src/index.ts
    export function build() {}
    --- app/main.ts
    import { load } from '@core/rows';
    import { split } from 'text/words';
    import { build } from '@shop/tools';
    load(); split(); build();  → load split build`,
    'imports in a circle': `
    --- a.ts
    export * from './b';
    export { lost } from './b';
    export function first() {}
    --- b.ts
    export * from './a';
    export { lost } from './a';
    import { first, nowhere } from './b';
    first(); nowhere(); lost();  → first`,
    'classes, interfaces and declared types': `
    --- a.ts
    interface Store { load(): Row }
    type Options = { store: Store; done(): void };
    class Row { check(): this { return this; } }
    class Base { constructor() {} stop() {} }
    class Job extends Base {
      constructor(private store: Store, { done }: Options) {
        super();                                → Base.constructor
        done();                                 → done
      }
      async run(rows: Row[], options: Options, later: Promise<Row | undefined>) {
        this.store.load().check();              → Store.load Row.check
        super.stop();                           → Base.stop
        for (const row of rows) row.check();    → Row.check
        const { store } = options;
        store.load();                           → Store.load
        (await later)?.check();                 → Row.check
      }
    }
    const Other = class { go() { this.go(); } };  → Other.go
    new Job().stop();                           → Job.constructor Base.stop`,
    'functions in fields and object literals': `
    --- a.ts
    class Job {
      step = () => {};
      constructor() { this.late = () => {}; }
      run() {
        this.step();                            → Job.step
        this.late();                            → ?Job.constructor.late
        watch({ step() {}, done: () => {
          this.step();                          → Job.step
        } });
      }
    }
    const api = { load() { this.save(); }, save() {} };  → save
    const make = () => ({ open() {} });
    api.load();                                 → load
    const tools = { make };                     → &make
    tools.make();                               → make
    make().open();                              → make make.open`,
    'overload signatures, also in an interface without semicolons': `
    --- a.ts
    interface Get {
      <Key extends string>(key: Key): Row
      // The same, by number.
      <Key extends number>(key: Key): Row
    }
    function load(a: string): void
    function load(a: unknown) {}
    class Context {
      get: Get = (key) => load(key)  → load
    }
    new Context().get('a')           → Context Context.get`,
    'shadowing, and what callbacks return': `
    --- a.ts
    function load() {}
    class Row { check() {} }
    function given(load) { load(); }
    function inner() {
      { const load = other(); load(); }
      load();                                   → load
      watch(() => later.check());               → Row.check
      const later = new Row();                  → Row
      res.load = function () {};
      return watch(() => { return later; });
    }
    inner().test();                             → inner`,
    'components, and functions that are passed': `
    --- a.tsx
    function input() {}
    const Row = () => <input />;
    function pick() {}
    const table = <Row onPick={pick} />;  → Row &pick
    listen('click', pick, Row.name);      → &pick
    pick.call(null);                      → &pick
    let hook = pick;
    hook();                               → ?pick`,
  }),
)('%s', (_, drawing) => check(drawing));
