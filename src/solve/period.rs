//! Periods of sequences of values, with the proved told from the merely observed.
//!
//! ```
//! use snippets::solve::period;
//! // Take 1, 3 or 4. Whether a heap wins depends on the four heaps before it.
//! let (wins, period) = period::tabulate(4, 1000, |wins: &[bool]| {
//!     [1, 3, 4].iter().any(|&take| take <= wins.len() && !wins[wins.len() - take])
//! })
//! .unwrap();
//! assert_eq!((period.preperiod, period.length, period.proved), (0, 7, true));
//! assert!(wins[period.index(1_000_000_000_000)]);
//! ```

/// How a sequence repeats: from `preperiod` on, the value at `n + length` is the value at `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// The first index of the periodic part.
    pub preperiod: u64,
    /// The number of values that repeat.
    pub length: u64,
    /// Whether it holds for ever. If not, it holds as far as anyone looked, and may then fail.
    pub proved: bool,
}

impl Period {
    /// The index below `preperiod + length` that has the same value as `n`.
    pub fn index(self, n: u64) -> usize {
        match n.checked_sub(self.preperiod) {
            Some(past) => (self.preperiod + past % self.length) as usize,
            None => n as usize,
        }
    }
}

/// The shortest period that `values` seem to have. It is a guess, and never `proved`. O(n).
///
/// The periodic part must cover the later half of the values and at least three periods.
pub fn observed<T: PartialEq>(values: &[T]) -> Option<Period> {
    let len = values.len();
    shortest(values, len / 3, false, |preperiod, length| {
        preperiod <= len / 2 && preperiod + 3 * length <= len
    })
}

/// The period of a sequence in which each value from index `window` on is one fixed function of
/// the `window` values before it, or `None` if `values` are too few to prove it. O(n).
///
/// In a subtraction game the window is the largest amount.
pub fn proved_by_window<T: PartialEq>(values: &[T], window: usize) -> Option<Period> {
    let longest = values.len().checked_sub(window.max(1))?;
    shortest(values, longest, true, |preperiod, length| {
        preperiod + length <= longest
    })
}

/// The period of the Grundy values of an octal game whose moves take at most `most_taken`
/// objects, or `None` if `values` are too few to prove it (Guy and Smith). O(n).
pub fn proved_by_guy_smith<T: PartialEq>(values: &[T], most_taken: usize) -> Option<Period> {
    let half = values.len().checked_sub(most_taken)? / 2;
    shortest(values, half, true, |preperiod, length| {
        preperiod.max(1) + length <= half
    })
}

/// Asks `next` for the value that follows those so far, until [`proved_by_window`] succeeds.
///
/// Gives the values and their period, or `None` once `limit` values prove none. O(n).
pub fn tabulate<T: PartialEq>(
    window: usize,
    limit: usize,
    mut next: impl FnMut(&[T]) -> T,
) -> Option<(Vec<T>, Period)> {
    let mut values = Vec::new();
    while values.len() < limit {
        for _ in values.len()..limit.min(2 * values.len() + 16) {
            values.push(next(&values));
        }
        if let Some(period) = proved_by_window(&values, window) {
            return Some((values, period));
        }
    }
    None
}

/// The shortest period up to `longest` for which `suffices(preperiod, length)`.
///
/// The Z-function of the reversed values gives every length's preperiod in linear time.
fn shortest<T: PartialEq>(
    values: &[T],
    longest: usize,
    proved: bool,
    suffices: impl Fn(usize, usize) -> bool,
) -> Option<Period> {
    let len = values.len();
    let from_end = |index: usize| &values[len - 1 - index];
    // A count that is cut to fit is still a lower bound, which is all that is asked of it.
    let mut matches = vec![0u32];
    let mut furthest = 0..0;
    for length in 1..=longest {
        let mut matched = 0;
        if length < furthest.end {
            matched = (matches[length - furthest.start] as usize).min(furthest.end - length);
        }
        while length + matched < len && from_end(matched) == from_end(length + matched) {
            matched += 1;
        }
        let preperiod = len - length - matched;
        if suffices(preperiod, length) {
            return Some(Period {
                preperiod: preperiod as u64,
                length: length as u64,
                proved,
            });
        }
        matches.push(u32::try_from(matched).unwrap_or(u32::MAX));
        if length + matched > furthest.end {
            furthest = length..length + matched;
        }
    }
    None
}
