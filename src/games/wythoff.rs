//! Wythoff's game: a move lowers one of two heaps, or both by the same amount.
//!
//! For more heaps, see [`wythoff_heaps`](super::wythoff_heaps).
//!
//! ```
//! use snippets::{games::wythoff, Grundy, Outcome, Play};
//! assert_eq!(wythoff::outcome(3, 5), Outcome::Loss);
//! assert_eq!(wythoff::misere_outcome(2, 2), Outcome::Loss);
//! assert_eq!(wythoff::losing_pair(4), Some((6, 10)));
//! assert_eq!(wythoff::grundy(3, 3, 16), Ok(Grundy(6)));
//! assert_eq!(wythoff::winning_move(10, 9, Play::Normal), Some((10, 6)));
//! assert_eq!(wythoff::winning_moves(10, 9, Play::Normal), [(10, 6), (2, 1)]);
//! ```

use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each pair that one move reaches. O(1) for each.
pub fn moves(a: u64, b: u64, mut visit: impl FnMut((u64, u64))) {
    (0..a).for_each(|to| visit((to, b)));
    (0..b).for_each(|to| visit((a, to)));
    (1..=a.min(b)).for_each(|taken| visit((a - taken, b - taken)));
}

/// Who wins in normal play. O(1), for all of `u64`.
///
/// The mover loses exactly when the smaller heap is the difference times the golden ratio, rounded
/// down (Wythoff). [Example](self).
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(u128::from(a.min(b)) != times_phi(a.abs_diff(b)))
}

/// Who wins in misere play: (0, 1) and (2, 2) are lost in place of (0, 0) and (1, 2). O(1).
/// [Example](self).
pub fn misere_outcome(a: u64, b: u64) -> Outcome {
    match (a.min(b), a.max(b)) {
        (0, 0) | (0, 1) | (1, 2) | (2, 2) => !outcome(a, b),
        _ => outcome(a, b),
    }
}

/// The lost pair of normal play whose heaps differ by `difference`, if it fits `u64`. O(1).
/// [Example](self).
pub fn losing_pair(difference: u64) -> Option<(u64, u64)> {
    let small = u64::try_from(times_phi(difference)).ok()?;
    Some((small, small.checked_add(difference)?))
}

/// The Grundy value. O(1) for a lost pair, or with an empty heap.
///
/// Any other takes a [`grundy_table`], which costs (a + 1) (b + 1) moves of the budget.
/// [Example](self).
pub fn grundy(a: u64, b: u64, budget: u64) -> Result<Grundy, SolveError> {
    let (small, large) = (a.min(b), a.max(b));
    if small == 0 || outcome(a, b).is_loss() {
        return Ok(Grundy(if small == 0 { large } else { 0 }));
    }
    afford(
        (u128::from(small) + 1).saturating_mul(u128::from(large) + 1),
        budget,
    )?;
    let (small, large) = (small as usize, large as usize);
    Ok(grundy_table(small, large)[small][large])
}

/// The Grundy values `[a][b]` of all pairs up to `(last_a, last_b)`.
///
/// For heaps of m and n, where m is the smaller, O(m n) memory and O(m² n / 64) time.
pub fn grundy_table(last_a: usize, last_b: usize) -> Vec<Vec<Grundy>> {
    let mut columns = vec![Seen::default(); last_b + 1];
    let mut diagonals = vec![Seen::default(); last_a + last_b + 1];
    let row_values = |a: usize| {
        let (mut row, mut full_words) = (Seen::default(), 0);
        let value = |b: usize| {
            let lines = [&mut row, &mut columns[b], &mut diagonals[last_a - a + b]];
            while lines[0].word(full_words) == u64::MAX {
                full_words += 1;
            }
            let seen = |word: usize| lines.iter().fold(0, |seen, line| seen | line.word(word));
            let mut word = full_words;
            while seen(word) == u64::MAX {
                word += 1;
            }
            let bit = seen(word).trailing_ones();
            lines.into_iter().for_each(|line| line.insert(word, bit));
            Grundy(word as u64 * 64 + u64::from(bit))
        };
        (0..=last_b).map(value).collect()
    };
    (0..=last_a).map(row_values).collect()
}

/// The pair after a move that leaves the opponent lost, if there is one. O(1). [Example](self).
pub fn winning_move(a: u64, b: u64, play: Play) -> Option<(u64, u64)> {
    winning_moves(a, b, play).first().copied()
}

/// The pair after each move that leaves the opponent lost: three at most. O(1). [Example](self).
pub fn winning_moves(a: u64, b: u64, play: Play) -> Vec<(u64, u64)> {
    let lower = |size: u64, to: u128| (to < size.into()).then_some(to as u64);
    let on_diagonal = |to| a.min(b) - to;
    let diagonal = match (play, a.abs_diff(b)) {
        (Play::Misere, 0) => 2,
        (Play::Misere, 1) => 0,
        (_, difference) => times_phi(difference),
    };
    let candidates = [
        lower(a, mate(b, play)).map(|to| (to, b)),
        lower(b, mate(a, play)).map(|to| (a, to)),
        lower(a.min(b), diagonal)
            .map(on_diagonal)
            .map(|taken| (a - taken, b - taken)),
    ];
    candidates.into_iter().flatten().collect()
}

/// The one heap that makes a lost pair with `size`.
fn mate(size: u64, play: Play) -> u128 {
    match (play, size) {
        (Play::Normal, 0) | (Play::Misere, 1) => 0,
        (Play::Misere, 0) => 1,
        (Play::Misere, 2) => 2,
        _ if times_phi(over_phi(size) + 1) == size.into() => times_phi(size) + 1,
        _ => over_phi(size).into(),
    }
}

/// `n` times the golden ratio, rounded down.
fn times_phi(n: u64) -> u128 {
    u128::from(n) + u128::from(over_phi(n))
}

/// `n` over the golden ratio, rounded down. In integers: `f64` is wrong from about 10^8 on.
fn over_phi(n: u64) -> u64 {
    /// 2^64 over the golden ratio, rounded down, which leaves the estimate at most 1 short.
    const INVERSE: u128 = 0x9e37_79b9_7f4a_7c15;
    let n = u128::from(n);
    let above = ((n * INVERSE) >> 64) + 1;
    let fits = above * above <= n * n.saturating_sub(above);
    (above - u128::from(!fits)) as u64
}

/// The values met on one line of the table, as bits. They cluster, so words before the first are
/// not stored.
#[derive(Clone, Default)]
struct Seen {
    first_word: usize,
    words: Vec<u64>,
}

impl Seen {
    fn word(&self, index: usize) -> u64 {
        let stored = self.words.get(index.wrapping_sub(self.first_word));
        stored.copied().unwrap_or(0)
    }

    fn insert(&mut self, word: usize, bit: u32) {
        if self.words.is_empty() {
            self.first_word = word;
        }
        while word < self.first_word {
            self.words.insert(0, 0);
            self.first_word -= 1;
        }
        let index = word - self.first_word;
        self.words.resize(self.words.len().max(index + 1), 0);
        self.words[index] |= 1 << bit;
    }
}
