//! Sequences among the arguments: where the value is 0, where it is not, and where it changes.
//!
//! If such marks follow a recurrence or a polynomial, the value may depend only on whether `n` is a
//! mark, or on how many come before it.

use std::sync::Arc;

use super::polynomial;
use crate::expr::{Expr, Law, Op, Query, Sequence};
use crate::fit::Fit;

const FEWEST_MARKS: usize = 4;
const MAX_LAG: usize = 24;
const MAX_DIVISOR: i128 = 12;

/// The most terms that may come before a recurrence sets in.
const MAX_FIRST: usize = 48;

/// Questions about `n` whose answer may decide its value.
pub(crate) fn features(fit: &Fit) -> Vec<Expr> {
    let Some(n) = fit.single() else {
        return Vec::new();
    };
    let with_zero = |is_zero: bool| {
        let rows = fit
            .rows
            .iter()
            .filter(move |row| (row.value == 0) == is_zero);
        rows.map(|row| row.size()).collect()
    };
    let changes = |side: usize| {
        let pairs = fit
            .rows
            .windows(2)
            .filter(|pair| pair[0].value != pair[1].value);
        pairs.map(|pair| pair[side].size()).collect()
    };
    let questions: [(Vec<u64>, _, _); 4] = [
        (with_zero(true), Query::IsTerm, n.clone()),
        (with_zero(false), Query::IsTerm, n.clone()),
        (changes(1), Query::Count, n.clone()),
        (changes(0), Query::Count, n.apply(Op::Take, 1)),
    ];
    let mut features = Vec::new();
    for (marks, query, subject) in questions {
        if marks.len() >= FEWEST_MARKS && 2 * marks.len() <= fit.rows.len() {
            let laws = polynomials(&marks).chain(recurrences(&marks));
            let place = |sequence| Expr::Place(Arc::new(sequence), query, subject.clone().into());
            let mut found: Vec<_> = laws.filter_map(Sequence::new).map(place).collect();
            found.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
            features.extend(found.into_iter().take(2));
        }
    }
    features
}

/// The first mark or two may be exceptions.
fn polynomials(marks: &[u64]) -> impl Iterator<Item = Law> {
    let law = move |(skipped, degree): (usize, usize)| {
        let values: Vec<i128> = marks[skipped..].iter().map(|&mark| mark.into()).collect();
        let (coefficients, divisor) = polynomial::through(0, &values, degree)?;
        let keeps_rising = coefficients[degree] > 0
            && values.len() > degree + 2
            && 2 * values[1] <= values[0] + values[2];
        keeps_rising.then_some(Law::Polynomial {
            coefficients,
            divisor,
        })
    };
    let choices = (0..=2).flat_map(|skipped| [(skipped, 2), (skipped, 3)]);
    let rounded = (0..=2).flat_map(move |skipped| {
        (2..=4).filter_map(move |stride| rounded_quadratic(&marks[skipped..], stride))
    });
    choices.filter_map(law).chain(rounded).take(1)
}

/// A quadratic that is exact on every `stride`th mark and rounded down between, as `i * i / 4` is.
fn rounded_quadratic(marks: &[u64], stride: usize) -> Option<Law> {
    let mark = |index: usize| marks.get(index).map(|&mark| i128::from(mark));
    mark(3 * stride + 2)?;
    let square = mark(2 * stride)? - 2 * mark(stride)? + mark(0)?;
    let linear = stride as i128 * (2 * (mark(stride)? - mark(0)?) - square);
    let divisor = 2 * (stride * stride) as i128;
    let least = |(i, &mark): (i128, &u64)| divisor * i128::from(mark) - (square * i + linear) * i;
    let constants = || (0..).zip(marks).map(least);
    let constant = constants().max()?;
    let is_sound = (1..1 << 20).contains(&square) && constant < constants().min()? + divisor;
    is_sound.then(|| Law::Polynomial {
        coefficients: vec![constant, linear, square],
        divisor,
    })
}

fn recurrences(marks: &[u64]) -> impl Iterator<Item = Law> {
    let gap = |back: usize| {
        let end = marks.len().checked_sub(back + 2)?;
        Some(i128::from(marks[end + 1] - marks[end]))
    };
    let mut forms = Vec::new();
    for lag in 1..=MAX_LAG {
        let ratio = gap(0).zip(gap(lag)).map(|(last, earlier)| last / earlier);
        let ratio = ratio.filter(|ratio| (2..=10_000).contains(ratio));
        forms.extend(ratio.map(|ratio| (vec![(ratio, lag)], 1)));
        for (near, far) in [
            (1, 1),
            (1, 2),
            (1, 3),
            (2, 1),
            (2, -1),
            (2, 2),
            (3, 1),
            (3, -1),
            (4, -1),
        ] {
            forms.extend((lag > 1).then(|| (vec![(near, 1), (far, lag)], 1)));
        }
    }
    for divisor in 2..=MAX_DIVISOR {
        forms.extend((divisor + 1..3 * divisor).map(|factor| (vec![(factor, 1)], divisor)));
    }
    forms
        .into_iter()
        .filter_map(|(summands, divisor)| recurrence(marks, summands, divisor))
}

/// The law of this form that the last marks follow, if they fix its offset and then confirm it.
fn recurrence(marks: &[u64], summands: Vec<(i128, usize)>, divisor: i128) -> Option<Law> {
    let longest = summands.last()?.1;
    let (mut start, mut offsets) = (marks.len(), (i128::MIN, i128::MAX));
    while start > longest {
        let at = start - 1;
        let summand = |&(factor, lag): &(i128, usize)| factor * i128::from(marks[at - lag]);
        let least = divisor * i128::from(marks[at]) - summands.iter().map(summand).sum::<i128>();
        let narrowed = (offsets.0.max(least), offsets.1.min(least + divisor - 1));
        if narrowed.0 > narrowed.1 {
            break;
        }
        (start, offsets) = (at, narrowed);
    }
    let (offset, confirmed) = (offsets.0, marks.len() - start);
    let needed = 2 + usize::from(offset != 0) + summands.len() - 1 + usize::from(divisor > 1);
    let is_sound = offset == offsets.1 && confirmed >= needed.max(start / 3) && start <= MAX_FIRST;
    is_sound.then(|| Law::Recurrence {
        first: marks[..start].to_vec(),
        summands,
        offset,
        divisor,
    })
}
