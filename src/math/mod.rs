//! The arithmetic that game problems need.

pub mod random;

mod excluded;
mod fibonacci;
mod roots;

pub use excluded::mex;
pub use fibonacci::{fibonacci_numbers, zeckendorf, zeckendorf_digits};
pub use roots::{isqrt, isqrt_u128};
