//! Sets of positions that a few comparisons describe.

use automata::{Formula, Term};

/// The largest number in a position that a proof speaks of.
pub const LARGEST: u64 = 10_u64.pow(18);

/// Something true of the numbers of a position, which it names by their places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fact {
    AtLeast(usize, u64),
    AtMost(usize, u64),
    /// The first is at least the second, and with `true`, above it.
    Exceeds(usize, usize, bool),
}

impl Fact {
    pub(crate) fn of(self, numbers: &[Term]) -> Formula {
        match self {
            Self::AtLeast(index, least) => numbers[index].at_least(i128::from(least)),
            Self::AtMost(index, most) => numbers[index].at_most(i128::from(most)),
            Self::Exceeds(high, low, is_strict) => {
                numbers[high].at_least(numbers[low] + i128::from(is_strict))
            }
        }
    }
}

/// Whether all `facts` hold of `numbers`.
pub(crate) fn all_of(facts: &[Fact], numbers: &[Term]) -> Formula {
    Formula::all(facts.iter().map(|fact| fact.of(numbers)))
}

/// The lower bounds and the order that all `positions` keep to. A table's are its domain, so that
/// rules which need `a >= b` or `n >= 1` are not asked about other positions.
pub(crate) fn kept_by(positions: &[&[u64]], width: usize) -> Vec<Fact> {
    let least = |index: usize| positions.iter().map(|position| position[index]).min();
    let floors = (0..width).filter_map(|index| {
        Some(Fact::AtLeast(
            index,
            least(index).filter(|&least| least > 0)?,
        ))
    });
    let pairs = (0..width).flat_map(|high| (0..width).map(move |low| (high, low)));
    let orders = pairs
        .filter(|(high, low)| high != low)
        .filter_map(|(high, low)| {
            let order = positions
                .iter()
                .map(|position| position[high].cmp(&position[low]))
                .min()?;
            order
                .is_ge()
                .then_some(Fact::Exceeds(high, low, order.is_gt()))
        });
    floors.chain(orders).collect()
}

/// The name of a number in a row, as in the table.
fn name(index: usize, width: usize) -> char {
    if width == 1 {
        'n'
    } else {
        ('a'..='z').nth(index).unwrap_or('?')
    }
}

pub(crate) fn names(width: usize) -> Vec<String> {
    (0..width)
        .map(|index| name(index, width).to_string())
        .collect()
}

/// Such as `a >= b and a, b <= 10^18`.
pub(crate) fn describe(facts: &[Fact], width: usize) -> String {
    let name = |index| name(index, width);
    let facts = facts.iter().map(|&fact| match fact {
        Fact::AtLeast(index, least) => format!("{} >= {least}", name(index)),
        Fact::AtMost(index, most) => format!("{} <= {most}", name(index)),
        Fact::Exceeds(high, low, is_strict) => format!(
            "{} {} {}",
            name(high),
            if is_strict { ">" } else { ">=" },
            name(low)
        ),
    });
    let sizes = format!("{} <= 10^{}", names(width).join(", "), LARGEST.ilog10());
    Vec::from_iter(facts.chain([sizes])).join(" and ")
}

/// Such as `7` or `(3, 5)`.
pub(crate) fn tuple<T: ToString>(numbers: &[T]) -> String {
    match Vec::from_iter(numbers.iter().map(T::to_string)).join(", ") {
        several if numbers.len() > 1 => format!("({several})"),
        one => one,
    }
}
