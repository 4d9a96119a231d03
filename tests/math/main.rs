//! The arithmetic against its definitions and published figures.

mod integers;
mod random;
