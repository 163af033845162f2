import { it } from 'vitest';
import { check } from './check';

it.each(
  Object.entries({
    'packages and imports': `
    --- store/Rows.java
    package shop.store;
    public class Rows {
      public static void load() { Log.write(); }  → Log.write
      public static class Cursor { Cursor() {} }
    }
    --- store/Log.java
    package shop.store;
    class Log { static void write() {} static void drop() {} }
    --- Main.java
    package shop;
    import shop.store.*;
    import static shop.store.Rows.load;
    import static shop.store.Log.*;
    import other.Log;
    class Main {
      void run() {
        load();             → Rows.load
        drop();             → Log.drop
        new Rows.Cursor();  → Rows.Cursor.Cursor
        Log.write();
      }
    }`,
    'declared types, fields and patterns': `
    --- A.java
    interface Store { Row load(); }
    class Row { void check() {} }
    class Job {
      private final Store load;
      Job(Store load) { this.load = load; }
      void run(List<Row> rows, Object any, Row... more) {
        this.load.load().check();                  → Store.load Row.check
        var row = load.load();                     → Store.load
        row.check();                               → Row.check
        rows.get(0).check();                       → Row.check
        more[0].check();                           → Row.check
        ((Row) any).check();                       → Row.check
        if (any instanceof Row one) one.check();   → Row.check
        switch (any) { case Row two -> two.check(); }  → Row.check
        rows.forEach(Row::check);                  → &Row.check
      }
    }`,
    'overloads, bases and constructors': `
    --- A.java
    class Base {
      Base(int a) {}
      void put(int a) {}
      void drop(int a) {}
      void log(String... all) {}
    }
    class Job extends Base {
      Job() { this(1); }       → Job.Job:9
      Job(int a) { super(a); } → Base.Base
      void put(String a) {}
      void put(int a, int b) {}
      void drop(int a) {
        put(1, 2);             → Job.put:11
        put(1);                → ?Job.put:10 ?Base.put
        drop(1);               → Job.drop
        super.drop(1);         → Base.drop
        log("a", "b");         → Base.log
      }
    }`,
    'inner and anonymous classes': `
    --- A.java
    class Outer {
      void stop() {}
      void work() {}
      class Inner { void work() { stop(); work(); } }  → Outer.stop Outer.Inner.work
      void start() {
        run(new Runnable() { void work() {} void run() { work(); stop(); } });  → Outer.start.work Outer.stop
      }
    }`,
  }),
)('%s', (_, drawing) => check(drawing));
