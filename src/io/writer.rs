//! Writing numbers fast.

use std::fmt::Display;
use std::io::{self, Stdout, Write};
use std::thread;

use super::digits::{split, ZEROS};

const CAPACITY: usize = 1 << 16;

/// Every primitive integer type.
pub trait WriteInt: Copy + TryInto<u64> + TryInto<i64> + Display {}

impl<T: Copy + TryInto<u64> + TryInto<i64> + Display> WriteInt for T {}

/// A buffered writer with a fast path for integers. `write!` works on it too.
///
/// It flushes when dropped, which `std::process::exit` skips. In an interactive problem, call
/// [`flush`](Self::flush) after each query. Like `println!`, it panics if the output fails.
pub struct Writer<W: Write = Stdout> {
    sink: W,
    buffer: Box<[u8; CAPACITY]>,
    filled: usize,
}

impl Writer {
    /// A writer to standard output.
    pub fn stdout() -> Self {
        Self::new(io::stdout())
    }
}

impl<W: Write> Writer<W> {
    /// A writer to `sink`, which needs no buffer of its own.
    pub fn new(sink: W) -> Self {
        Self {
            sink,
            buffer: Box::new([0; CAPACITY]),
            filled: 0,
        }
    }

    /// Writes an integer, with nothing after it.
    #[inline]
    pub fn int(&mut self, value: impl WriteInt) -> &mut Self {
        if let Ok(value) = value.try_into() {
            self.unsigned(value)
        } else if let Ok(negative) = value.try_into() {
            self.text("-").unsigned(i64::unsigned_abs(negative))
        } else {
            self.text(&value.to_string())
        }
    }

    /// Writes integers with spaces between them, and ends the line.
    #[inline]
    pub fn line(&mut self, values: impl IntoIterator<Item = impl WriteInt>) -> &mut Self {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.text(" ");
            }
            self.int(value);
        }
        self.text("\n")
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        expect_written(self.append(text.as_bytes()));
        self
    }

    /// Sends on all that was written.
    pub fn flush(&mut self) {
        expect_written(Write::flush(self));
    }

    #[inline(always)]
    fn unsigned(&mut self, value: u64) -> &mut Self {
        const EIGHT_DIGITS: u64 = 100_000_000;
        if self.filled > CAPACITY - 24 {
            expect_written(self.drain());
        }
        let room = &mut self.buffer[self.filled..][..24];
        let (upper, low) = (value / EIGHT_DIGITS, value % EIGHT_DIGITS);
        let (high, middle) = (upper / EIGHT_DIGITS, upper % EIGHT_DIGITS);
        let mut put = |at: usize, digits: u64| {
            room[at..at + 8].copy_from_slice(&(digits ^ ZEROS).to_le_bytes());
            at + 8
        };
        let first = if upper == 0 {
            low
        } else if high == 0 {
            middle
        } else {
            high
        };
        let first = split(first);
        // The last digit stays even if it is a zero.
        let zeros = (first | (1 << 56)).trailing_zeros() as usize / 8;
        let mut length = put(0, first >> (8 * zeros)) - zeros;
        if high != 0 {
            length = put(length, split(middle));
        }
        if upper != 0 {
            length = put(length, split(low));
        }
        self.filled += length;
        self
    }

    #[inline]
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > CAPACITY - self.filled {
            self.drain()?;
            if bytes.len() > CAPACITY {
                return self.sink.write_all(bytes);
            }
        }
        self.buffer[self.filled..][..bytes.len()].copy_from_slice(bytes);
        self.filled += bytes.len();
        Ok(())
    }

    #[cold]
    fn drain(&mut self) -> io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..filled])
    }
}

impl<W: Write> Write for Writer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.sink.flush()
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        let flushed = Write::flush(self);
        if !thread::panicking() {
            expect_written(flushed);
        }
    }
}

#[inline]
fn expect_written(result: io::Result<()>) {
    if let Err(error) = result {
        panic!("cannot write the output: {error}");
    }
}
