import { it } from 'vitest';
import { check } from './check';

it.each(
  Object.entries({
    'packages and imports': `
    --- go.mod
    module example.com/shop/v2
    --- store/load.go
    package store
    func Load() { check() }  → check
    --- store/check.go
    package store
    func check() {}
    --- main.go
    package main
    import (
      "example.com/shop/v2/store"
      db "example.com/shop/v2/store"
      other "example.com/other/store"
    )
    func main() {
      store.Load()           → Load
      db.Load()              → Load
      other.Load()
      check()
    }`,
    'receivers, declared types and embedding': `
    --- a.go
    package a
    type Store interface { Load() (*Row, error) }
    type Row struct{}
    type Rows []*Row
    type Cached struct { *Row; store Store }
    func first[T any](items ...T) {}
    --- b.go
    package a
    func (r *Row) Check() {}
    func (c *Cached) Run(rows Rows, more ...Row) {
      c.Check()                                → Row.Check
      row, _ := c.store.Load()                 → Store.Load
      row.Check()                              → Row.Check
      for _, each := range rows { each.Check() }  → Row.Check
      more[0].Check()                          → Row.Check
      new(Row).Check()                         → Row.Check
      (&Row{}).Check()                         → Row.Check
      first[Row](row)                          → first
      first[Row](row, row)                     → first
    }`,
    "a library's methods that share a name with the project's": `
    --- a.go
    package a
    import "net/http"
    type Writer interface { http.ResponseWriter }
    type Context struct { Request *http.Request; Writer Writer }
    func (c *Context) String() {}
    func (c *Context) Header() {}
    func redirect(c *Context) {
      req := c.Request
      req.URL.String()
      c.Writer.Header()
      c.String()  → Context.String
    }`,
    'a guess at the only implementation, and not at its interface': `
    --- a.go
    package a
    type Routes interface { Mount() }
    type Group struct{}
    func (Group) Mount() {}
    func run(engine func() Group) { engine().Mount() }  → ?Group.Mount`,
    shadowing: `
    --- a.go
    package a
    func load() {}
    func given(load func()) { load() }
    func inner() {
      if load := other(); load != nil { load() }
      var row struct { load func() }
      load()  → load
    }`,
    'method values, and functions that are passed': `
    --- a.go
    package a
    type Server struct{}
    func (s *Server) handle() {}
    func run() {}
    func (s *Server) Start() {
      listen("/", s.handle)  → &Server.handle
      _ = Command{Run: run}  → &run
      next := s.handle
      next()                 → ?Server.handle
    }`,
    'one function for each platform': `
    --- a_unix.go
    package a
    func open() {}
    --- a_windows.go
    package a
    func open() {}
    --- b.go
    package a
    func run() { open() }  → ?a_unix.go:open ?a_windows.go:open`,
  }),
)('%s', (_, drawing) => check(drawing));
