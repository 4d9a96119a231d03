//! Helpers for `gen.rs` programs, which print one random input.
//!
//! Such a program runs as `gen SEED SIZE`. SIZE goes from 1, an input tiny enough for a brute
//! force, to 100, the largest allowed. State the problem's limits, and the size scales them:
//!
//! ```
//! use snippets::generate::{print_line, Generator};
//! let mut random = Generator::new(7, 1); // in gen.rs: Generator::from_args()
//! let count = random.count(1..=100_000);
//! print_line([count]);
//! print_line(random.heaps(count, 1..=1_000_000_000));
//! ```

mod cases;
mod generator;
mod graphs;
mod heaps;
mod near_misses;
mod print;

pub use generator::Generator;
pub use print::{print_edges, print_line, print_lines};
