//! Reading tokens fast, and checking them.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Stdin};
use std::num::ParseIntError;
use std::ops::Range;
use std::str::{self, FromStr};

use super::digits::leading_number;
use super::error::{or_panic, ReadError};

/// Every primitive integer type.
pub trait ReadInt: TryFrom<u64> + TryFrom<i64> + FromStr<Err = ParseIntError> {}

impl<T: TryFrom<u64> + TryFrom<i64> + FromStr<Err = ParseIntError>> ReadInt for T {}

/// Reads tokens that ASCII whitespace separates. A leading byte order mark is skipped.
///
/// It waits for input only until the token asked for has ended, so it suits interactive problems.
/// A read panics on a [`ReadError`], and its `try_` twin returns it. The reader can also stand
/// behind proconio, as in `input! { from &mut reader, n: usize }`. It reads ahead, so do not mix
/// it with another reader of the same source, such as a plain `input!`.
pub struct Reader<R = Stdin> {
    source: R,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    line: u64,
    has_started: bool,
}

impl Reader {
    /// A reader of standard input.
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; 1 << 16],
            start: 0,
            end: 0,
            line: 1,
            has_started: false,
        }
    }

    /// The next integer. This is the fast path: it takes eight digits a step.
    #[inline]
    #[track_caller]
    pub fn int<T: ReadInt>(&mut self) -> T {
        match self.buffered_int() {
            Some(value) => value,
            None => self.parse(),
        }
    }

    /// The next `count` integers. This is faster than single calls, and uses AVX2 if it can.
    #[track_caller]
    pub fn ints<T: ReadInt>(&mut self, count: usize) -> Vec<T> {
        // A wrong count must end in "the input ends too early", not in a failed allocation.
        let mut values = Vec::with_capacity(count.min(1 << 24));
        while values.len() < count {
            values.push(self.int());
            #[cfg(target_arch = "x86_64")]
            if self.start < super::avx2::WIDTH {
                continue;
            } else if std::arch::is_x86_feature_detected!("avx2") {
                let (text, line) = (&self.buffer[..self.end], &mut self.line);
                // SAFETY: the feature was just detected.
                self.start =
                    unsafe { super::avx2::take_run(text, self.start, line, &mut values, count) };
            }
            // With the cursor in registers, a run of numbers is much faster than single calls.
            let mut unread = &self.buffer[self.start..self.end];
            let run =
                (values.len()..count).map_while(|_| take_int::<T>(&mut unread, &mut self.line));
            values.extend(run);
            self.start = self.end - unread.len();
        }
        values
    }

    /// The next token as any type that parses from text, such as `f64`, `char` or `String`.
    #[track_caller]
    pub fn parse<T: FromStr>(&mut self) -> T
    where
        T::Err: Display,
    {
        or_panic(self.try_parse())
    }

    /// The next token, without a copy.
    #[track_caller]
    pub fn word(&mut self) -> &str {
        or_panic(self.try_word())
    }

    /// Whether no token is left. It waits for the next token to start, or the input to end.
    #[track_caller]
    pub fn is_at_end(&mut self) -> bool {
        !or_panic(self.seek_token())
    }

    /// [`int`](Self::int), with an error in place of a panic.
    #[inline]
    pub fn try_int<T: ReadInt>(&mut self) -> Result<T, ReadError> {
        self.buffered_int().map_or_else(|| self.try_parse(), Ok)
    }

    /// [`parse`](Self::parse), with an error in place of a panic.
    #[inline(never)]
    pub fn try_parse<T: FromStr>(&mut self) -> Result<T, ReadError>
    where
        T::Err: Display,
    {
        let token = self.take_token()?;
        let token = &self.buffer[token];
        let refuse = |reason: &dyn Display| ReadError::bad_token::<T>(self.line, token, reason);
        let text = str::from_utf8(token).map_err(|error| refuse(&error))?;
        text.parse().map_err(|error| refuse(&error))
    }

    /// [`word`](Self::word), with an error in place of a panic.
    pub fn try_word(&mut self) -> Result<&str, ReadError> {
        let token = self.take_token()?;
        let token = &self.buffer[token];
        str::from_utf8(token).map_err(|error| ReadError::bad_token::<str>(self.line, token, &error))
    }

    #[inline(always)]
    fn buffered_int<T: ReadInt>(&mut self) -> Option<T> {
        let mut unread = &self.buffer[self.start..self.end];
        let value = take_int(&mut unread, &mut self.line);
        self.start = self.end - unread.len();
        value
    }

    /// Moves past the next token, and returns its place in the buffer.
    fn take_token(&mut self) -> Result<Range<usize>, ReadError> {
        if !self.seek_token()? {
            return Err(ReadError::End { line: self.line });
        }
        let mut length = 0;
        loop {
            let unseen = &self.buffer[self.start + length..self.end];
            let separator = unseen.iter().position(u8::is_ascii_whitespace);
            length += separator.unwrap_or(unseen.len());
            if separator.is_some() || !self.refill()? {
                self.start += length;
                return Ok(self.start - length..self.start);
            }
        }
    }

    /// Moves to the start of the next token, and says whether there is one.
    fn seek_token(&mut self) -> Result<bool, ReadError> {
        if !self.has_started {
            self.skip_byte_order_mark()?;
        }
        while self.start < self.end || self.refill()? {
            let byte = self.buffer[self.start];
            if !byte.is_ascii_whitespace() {
                return Ok(true);
            }
            self.line += u64::from(byte == b'\n');
            self.start += 1;
        }
        Ok(false)
    }

    fn skip_byte_order_mark(&mut self) -> Result<(), ReadError> {
        const MARK: &[u8] = "\u{feff}".as_bytes();
        while self.end < MARK.len() && MARK.starts_with(&self.buffer[..self.end]) {
            if !self.refill()? {
                break;
            }
        }
        if self.buffer[..self.end].starts_with(MARK) {
            self.start = MARK.len();
        }
        self.has_started = true;
        Ok(())
    }

    /// Reads once, keeping the unread bytes, and says whether any more came.
    fn refill(&mut self) -> Result<bool, ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(count) => {
                    self.end += count;
                    return Ok(count > 0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::Io(error)),
            }
        }
    }
}

/// Takes a plain, valid integer and the space after it. All else, and the last bytes of the buffer,
/// are left to `try_parse`.
#[inline(always)]
fn take_int<T: ReadInt>(unread: &mut &[u8], line: &mut u64) -> Option<T> {
    let mut window = unread.get(..25)?;
    while window[0].is_ascii_whitespace() {
        *line += u64::from(window[0] == b'\n');
        *unread = &unread[1..];
        window = unread.get(..25)?;
    }
    let is_signed = T::try_from(-1i64).is_ok();
    let sign = usize::from(is_signed && window[0] == b'-');
    let (size, digits) = leading_number(window[sign..sign + 24].try_into().ok()?)?;
    let separator = Some(window[sign + digits]).filter(u8::is_ascii_whitespace)?;
    let value = match sign {
        0 => T::try_from(size).ok()?,
        _ => T::try_from(-i64::try_from(size).ok()?).ok()?,
    };
    *line += u64::from(separator == b'\n');
    *unread = &unread[sign + digits + 1..];
    Some(value)
}
