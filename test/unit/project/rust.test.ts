import { it } from 'vitest';
import { check } from './check';

it.each(
  Object.entries({
    'modules, crates and re-exports': `
    --- store/Cargo.toml
    [package]
    name = "shop-store"
    --- store/src/lib.rs
    pub use crate::rows::{load as fetch, self as table};
    mod rows;
    pub fn check() {}
    --- store/src/rows/mod.rs
    pub fn load() { super::check(); crate::check(); }  → check check
    #[cfg(test)]
    mod tests {
        use super::load;
        fn loads() { load(); super::load(); }          → load load
    }
    --- src/main.rs
    use shop_store::{fetch, *};
    fn main() {
        fetch();                                       → load
        table::load();                                 → load
        std::check();
    }`,
    'impl blocks, traits and declared types': `
    --- src/lib.rs
    mod more;
    pub trait Check { fn check(&self); fn twice(&self) { self.check(); } }  → Check.check
    pub struct Row { len: usize }
    impl Row {
        pub fn new() -> Self { Self::parse().unwrap() }  → Row.parse
        fn parse() -> Result<Row, Error> { todo!() }
        fn len(&self) -> usize { self.len }
        fn unwrap(self) {}
    }
    --- src/more.rs
    use crate::{Check, Row};
    impl Check for Row { fn check(&self) {} }
    fn run(rows: &[Row], boxed: Box<dyn Check>, maybe: Option<&Row>) {
        Row::new().twice();                              → Row.new Check.twice
        Row::parse()?.len();                             → Row.parse Row.len
        for row in rows.iter() { row.check(); }          → Row.check
        if let Some(row) = maybe { row.len(); }          → Row.len
        boxed.check();                                   → Check.check
        rows.len();
        rows.first().unwrap().len();                     → Row.len
        rows.iter().map(Row::len);                       → &Row.len
    }`,
    "shadowing, and macros' arguments": `
    --- src/lib.rs
    struct Row;
    impl Row { fn new() -> Row { Row } fn len(&self) -> usize { 0 } }
    fn load() -> Row { Row }
    fn run(row: Row) {
        assert_eq!(row.len(), Row::new().len(), [1].len());  → Row.len Row.new Row.len
        let row = row.len();                                 → Row.len
        row.len();
        let load = || load();                                → load
        load();
    }
    macro_rules! define { () => { fn load() {} } }`,
  }),
)('%s', (_, drawing) => check(drawing));
