//! The arithmetic that game problems need.

pub mod random;

mod binary_field;
mod convolution;
mod digit_count;
mod divisor;
mod dyadic;
mod excluded;
mod fibonacci;
mod modular;
mod nimber;
mod nimber_log;
mod roots;
mod seeded_map;
mod sieve;
mod wide;
mod xor_basis;
mod xor_set;

pub use convolution::{inverse_walsh_hadamard, walsh_hadamard, xor_convolution, Coefficient};
pub use digit_count::{DigitCounter, Digits};
pub use divisor::gcd;
pub use dyadic::Dyadic;
pub use excluded::mex;
pub use fibonacci::{fibonacci_numbers, zeckendorf, zeckendorf_digits};
pub use modular::{Mod1000000007, Mod998244353, ModInt};
pub use nimber::{nim_product, Nimber};
pub use roots::{isqrt, isqrt_u128};
pub use seeded_map::{SeededMap, SeededSet, SeededState};
pub use sieve::Sieve;
pub use xor_basis::XorBasis;
pub use xor_set::XorSet;
