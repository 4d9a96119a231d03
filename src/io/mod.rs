//! Fast input and output, and a big stack.
//!
//! `input!` and `println!` are enough for most problems. These are for 10^6 numbers and more.
//!
//! ```
//! use snippets::io::{Reader, Writer};
//! let mut input = Reader::new("2\n-5 7\n".as_bytes()); // or Reader::stdin()
//! let count = input.int();
//! let numbers: Vec<i64> = input.ints(count);
//! Writer::stdout().text("sum ").line([numbers[0] + numbers[1]]);
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
mod digits;
mod error;
mod reader;
mod source;
mod stack;
mod writer;

pub use error::ReadError;
pub use reader::{ReadInt, Reader};
pub use stack::{with_big_stack, with_stack};
pub use writer::{WriteInt, Writer};
