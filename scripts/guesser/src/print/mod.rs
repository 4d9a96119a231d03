//! A formula as text for people, and as Rust.

mod layout;
mod rust;
mod sequence;
mod syntax;
mod text;
mod types;
