//! A formula as text for people, and as Rust.

mod rust;
mod syntax;
mod text;
