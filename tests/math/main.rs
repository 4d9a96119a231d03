//! The arithmetic against its definitions and published figures.

mod digit_count;
mod dyadic;
mod extremes;
mod generate;
mod integers;
mod modular;
mod nimber;
mod random;
mod seeded_map;
mod xor;
mod xor_set;
