//! The reader as a source for proconio's `input!`.

use std::io::{Empty, Read};

use proconio::source::Source;

use super::error::or_panic;
use super::{ReadError, Reader};

// The trait's parameter is never used, but must be one type that is `BufRead`.
impl<R: Read> Source<Empty> for Reader<R> {
    fn next_token(&mut self) -> Option<&str> {
        match self.try_word() {
            Err(ReadError::End { .. }) => None,
            word => Some(or_panic(word)),
        }
    }

    fn is_empty(&mut self) -> bool {
        self.is_at_end()
    }
}
