//! How long a formula is, and how large its values get.

use super::{Expr, Op, Size, Step};

/// The printed Rust is right for arguments up to this.
const LARGEST_ARGUMENT: f64 = 1e18;
/// And for lists up to this long.
const LONGEST_LIST: f64 = 1e7;
/// No function that [is small](super::Function::is_small) gives more.
const SMALL: f64 = 2e5;

impl Expr {
    /// Roughly how many bits it takes to state this. The cheapest formula is the likeliest.
    pub(crate) fn cost(&self) -> f64 {
        let mut named: Vec<&Self> = Vec::new();
        let mut cost = 0.0;
        for part in self.walk() {
            // What has a name is stated once.
            if matches!(part, Self::Helper(..) | Self::Place(..) | Self::Fold(_)) {
                if named.iter().any(|known| known.has_same_name(part)) {
                    cost += 2.0;
                    continue;
                }
                named.push(part);
            }
            cost += part.own_cost();
        }
        cost
    }

    fn has_same_name(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Helper(one, _), Self::Helper(other, _)) => one == other,
            (Self::Place(one, ..), Self::Place(other, ..)) => one == other,
            _ => self == other,
        }
    }

    /// Its cost without that of its parts.
    fn own_cost(&self) -> f64 {
        match self {
            Self::Const(constant) => number_cost(*constant),
            Self::Argument(_) => 1.0,
            Self::Binary(..) => 2.0,
            Self::Call(function, _) => 5.0 + 1.5 * function.sources.len() as f64,
            Self::Lookup(list, _) => 3.0 + list_cost(list),
            Self::Cases(cases) if cases.key.is_condition() => 0.0,
            Self::Cases(cases) => {
                let keys = cases.arms.iter().flat_map(|(keys, _)| keys);
                keys.copied().map(number_cost).sum()
            }
            Self::Among(points) => {
                let numbers = points.iter().flatten();
                numbers.map(|&x| number_cost(x.into())).sum()
            }
            Self::Earlier(_) => 5.0,
            Self::Fold(fold) => {
                let step = |step: &Step| match step {
                    Step::Arrange(_) => 4.0,
                    Step::Map(item) | Step::Filter(item) | Step::While(item) => item.cost(),
                };
                3.0 + f64::from(fold.reduction.price) + fold.steps.iter().map(step).sum::<f64>()
            }
            Self::Helper(helper, _) => 1.0 + helper.formula.cost(),
            Self::Place(sequence, ..) => sequence.cost(),
        }
    }

    /// How many values it lists, in place of computing them.
    pub(crate) fn entries(&self) -> usize {
        let own = |part: &Self| match part {
            Self::Lookup(list, _) => list.len(),
            Self::Cases(cases) => cases.arms.iter().map(|(keys, _)| keys.len()).sum(),
            _ => 0,
        };
        self.walk().map(own).sum()
    }

    /// No value that it takes on a contest's input is further from 0.
    pub(crate) fn bound(&self) -> f64 {
        let greatest = |parts: &[&Self]| parts.iter().map(|part| part.bound()).fold(0.0, f64::max);
        match self {
            _ if self.is_condition() => 1.0,
            Self::Const(constant) => constant.unsigned_abs() as f64,
            Self::Argument(_) | Self::Earlier(_) | Self::Among(_) => LARGEST_ARGUMENT,
            Self::Binary(op, left, right) => op.bound(left.bound(), right),
            Self::Call(function, _) if function.is_small => SMALL,
            Self::Call(..) => greatest(&self.parts()).clamp(SMALL, 2.0 * LARGEST_ARGUMENT),
            Self::Lookup(list, _) => list
                .iter()
                .map(|&x| x.unsigned_abs() as f64)
                .fold(0.0, f64::max),
            Self::Cases(cases) => {
                let arms = cases.arms.iter().map(|(_, arm)| arm.bound());
                arms.fold(cases.otherwise.bound(), f64::max)
            }
            Self::Fold(fold) => {
                let item = match fold.steps.last() {
                    Some(Step::Map(item)) => item.bound(),
                    _ => LARGEST_ARGUMENT,
                };
                match fold.reduction.size {
                    Size::Item => all_ones(item),
                    Size::Count => LONGEST_LIST,
                    Size::Pairs => LONGEST_LIST * LONGEST_LIST,
                    Size::Total => item * LONGEST_LIST,
                }
            }
            Self::Helper(helper, _) => helper.formula.bound().min(2.0 * LARGEST_ARGUMENT),
            Self::Place(..) => LARGEST_ARGUMENT,
        }
    }

    /// Whether its values stay small, however large the arguments.
    pub(crate) fn is_level(&self) -> bool {
        self.bound() < 1e9
    }

    /// Whether its values may not fit in `u64`.
    pub(crate) fn is_wide(&self) -> bool {
        self.bound() >= u64::MAX as f64
    }
}

impl Op {
    fn bound(self, left: f64, right: &Expr) -> f64 {
        match self {
            Self::Add => left + right.bound(),
            Self::Sub => left.max(right.bound()),
            Self::Take => left,
            Self::Mul => left * right.bound(),
            Self::Div => (left / right.constant().map_or(1.0, |by| by as f64)).floor(),
            Self::Rem => left.min(right.bound() - 1.0),
            Self::Xor | Self::BitOr => all_ones(left.max(right.bound())),
            Self::BitAnd => left.min(right.bound()),
            Self::Equal | Self::Less | Self::And | Self::Or => 1.0,
        }
    }
}

/// The largest number with as many bits as `number`.
fn all_ones(number: f64) -> f64 {
    (number + 1.0).log2().ceil().exp2() - 1.0
}

pub(crate) fn number_cost(number: i128) -> f64 {
    1.0 + (1.0 + number.unsigned_abs() as f64).log2().min(16.0)
}

fn list_cost(list: &[i128]) -> f64 {
    let mut distinct = list.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    list.len() as f64 * (distinct.len().max(2) as f64).log2()
}
