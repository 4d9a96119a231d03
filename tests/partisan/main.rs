//! Partisan values against the definitions, the rules of the games, and published figures.

mod games;
mod limits;
mod notation;
mod tree;
mod values;

use snippets::partisan::Value;

#[track_caller]
fn read(text: &str) -> Value {
    Value::from_notation(text).unwrap()
}
