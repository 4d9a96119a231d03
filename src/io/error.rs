//! Why a read gave no value.

use std::error::Error;
use std::{fmt, io};

/// Why a [`Reader`](super::Reader) gave no value. Lines count from 1.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The input has no token left.
    End {
        /// The line on which it ends.
        line: u64,
    },
    /// A token is malformed, or out of its type's range.
    BadToken {
        /// Its line.
        line: u64,
        /// Its first 60 bytes.
        token: String,
        /// The type that was asked for.
        expected: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// The source failed.
    Io(io::Error),
}

impl ReadError {
    #[cold]
    pub(super) fn bad_token<T: ?Sized>(line: u64, token: &[u8], reason: &dyn fmt::Display) -> Self {
        Self::BadToken {
            line,
            token: String::from_utf8_lossy(&token[..token.len().min(60)]).into_owned(),
            expected: std::any::type_name::<T>(),
            reason: reason.to_string(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::End { line } => write!(formatter, "line {line}: the input ends too early"),
            Self::BadToken {
                line,
                token,
                expected,
                reason,
            } => {
                write!(
                    formatter,
                    "line {line}: cannot read {token:?} as {expected}: {reason}"
                )
            }
            Self::Io(error) => write!(formatter, "cannot read the input: {error}"),
        }
    }
}

impl Error for ReadError {}

/// The value, or a panic that gives the error's message and the caller's line.
#[inline]
#[track_caller]
pub(super) fn or_panic<T>(result: Result<T, ReadError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
