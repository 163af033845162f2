import { it } from 'vitest';
import { check } from './check';

it.each(
  Object.entries({
    'imports, relative ones and aliases': `
    --- src/shop/__init__.py
    from . import cart
    from .cart import add as put
    --- src/shop/cart.py
    def add(): pass
    def drop(): pass
    --- src/shop/web/views.py
    from ..cart import drop
    drop()                 → drop
    --- tests/test_cart.py
    import json
    import shop.cart
    import shop.cart as c
    from shop import put, cart
    shop.cart.add()        → add
    c.drop()               → drop
    put()                  → add
    cart.drop()            → drop
    json.add()`,
    'a name that each handler and loop binds anew': `
    --- a.py
    class Usage:
        def show(self): pass
    class Abort:
        def show(self): pass
    def main(usages: list[Usage], aborts: list[Abort]):
        try: pass
        except Abort as e: e.show()       → Abort.show
        except Usage as e: e.show()       → Usage.show
        for each in aborts: each.show()   → Abort.show
        for each in usages: each.show()   → Usage.show
        each.show()                       → ?Abort.show ?Usage.show`,
    'wildcards, and imports in a circle': `
    --- a.py
    from b import *
    from b import lost
    def first(): second()  → second
    --- b.py
    from a import *
    from a import lost
    def second(): first()  → first
    lost()
    nowhere()`,
    'receivers, bases and constructors': `
    --- a.py
    class Base:
        def __init__(self): self.setup()  → Base.setup
        def setup(self): pass
        def close(self): pass
        @classmethod
        def make(cls): return cls()       → Base.__init__
    class Left(Base): pass
    class Right(Base):
        def setup(self): super().setup()  → Base.setup
    class Both(Left, Right): pass
    class Bare: pass
    Both().setup()                        → Base.__init__ Right.setup
    Right.make().setup()                  → Base.make Right.setup
    Bare()                                → Bare`,
    'declared types, fields, properties and containers': `
    --- a.py
    from typing import Optional, Self
    class Job:
        def run(self): pass
        def again(self) -> Self: pass
    class Queue:
        kind: type[Job] = Job
        def __init__(self, jobs: list["Job"], named: dict[str, Job]):
            self.jobs = jobs
            for _, job in named.items(): job.run()  → Job.run
        @property
        def head(self) -> Optional[Job]: pass
        def work(self, other: Job | None):
            other.again().run()                     → Job.again Job.run
            self.head.run()                         → Job.run
            self.jobs[0].run()                      → Job.run
            self.jobs.pop().run()                   → Job.run
            [each.run() for each in self.jobs]      → Job.run
            self.kind().run()                       → Job Job.run`,
    'context managers and objects that are called': `
    --- a.py
    from contextlib import contextmanager
    from typing import Iterator
    class Session:
        def __call__(self): pass
        def close(self): pass
    class Pool:
        def __enter__(self) -> Session: pass
        def close(self): pass
    @contextmanager
    def opened() -> Iterator[Session]: yield
    with Pool() as a, opened() as b, open("f") as c:  → Pool opened
        a.close()                                     → Session.close
        b()                                           → Session.__call__
        c.close()`,
    'overload stubs': `
    --- a.py
    @overload
    def load(a: int): ...
    @overload
    def load(a: str): ...
    def load(a): return a
    load(1)  → load:5`,
    shadowing: `
    --- a.py
    def load(): pass
    def tag(): pass
    def outer():
        def load(): pass
        load()                    → outer.load
    def given(load): load()
    @tag()                        → tag
    def tagged(tag): pass
    class Store:
        def load(self): load()    → load
    each = [load() for load in ()]`,
    'a variable with two values': `
    --- a.py
    class A:
        def go(self): pass
    class B:
        def go(self): pass
    def f(flag):
        x = A()            → A
        x.go()             → A.go
        if flag: x = B()   → B
        x.go()             → ?A.go ?B.go`,
    'guesses at receivers without a type': `
    --- a.py
    class Context:
        def get(self): pass
        def push_frame(self): pass
    class Child(Context):
        def push_frame(self): pass
    class Runner:
        def get(self): pass
    def typed(ctx: Context): pass
    def untyped(ctx, runner, thing, text: str):
        ctx.get()           → ?Context.get
        runner.get()        → ?Runner.get
        thing.get()
        thing.push_frame()  → ?Context.push_frame
        text.push_frame()`,
    'functions that are passed or held': `
    --- a.py
    def load(): pass
    class A:
        def step(self): pass
        def start(self, other):
            Thread(target=self.step)  → &A.step
            print(other.step, A)
    table = {"load": load}            → &load
    held = load
    held()                            → ?load`,
  }),
)('%s', (_, drawing) => check(drawing));
