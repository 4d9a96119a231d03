//! Runs Rust on numbers that are variables, and so learns what it does at every position at once.
//!
//! Numbers become exact terms. Wherever the machine's arithmetic could differ from that, or the code
//! could panic, a [`Hazard`] is noted, which the proof must rule out. Anything else is refused.

mod arithmetic;
mod calls;
mod comparisons;
mod control;
mod entry;
mod expressions;
mod integers;
mod interpreter;
mod iterators;
mod lists;
mod loops;
mod macros;
mod methods;
mod paths;
mod patterns;
mod places;
mod recursion;
mod scope;
mod source;
mod streams;
#[cfg(test)]
mod tests;
mod types;
mod value;

pub(crate) use entry::{Conjecture, Game};
pub(crate) use interpreter::{Hazard, Loops};
pub(crate) use source::{Source, Unread, function_text, mentions};
