//! Polynomials of degree 2 to 4.

use crate::expr::Expr;
use crate::fit::Fit;
use crate::pasted::gcd;

const MAX_DEGREE: usize = 4;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let Some(index) = &fit.index else {
        return Vec::new();
    };
    let of_degree = |degree: usize| {
        let last = &fit.rows[fit.rows.len().checked_sub(degree + 3)?..];
        let values: Vec<_> = last.iter().map(|row| row.value).collect();
        let (coefficients, divisor) = through(fit.value(index, &last[0])?, &values, degree)?;
        Some(sum(index, &coefficients) / divisor)
    };
    Vec::from_iter((2..=MAX_DEGREE).find_map(of_degree))
}

/// The polynomial of just this `degree` that has `values` at `start`, `start + 1` and so on: its
/// coefficients from the constant up, and their common divisor. This is Newton's form, multiplied out.
pub(super) fn through(start: i128, values: &[i128], degree: usize) -> Option<(Vec<i128>, i128)> {
    let start = i128::from(u16::try_from(start).ok()?);
    let mut differences = values.to_vec();
    let divisor: i128 = (1..=degree as i128).product();
    let (mut total, mut basis, mut scale) = (vec![0; degree + 1], vec![1], divisor);
    for order in 0..=degree as i128 {
        let leading = i128::from(i32::try_from(*differences.first()?).ok()?) * scale;
        total
            .iter_mut()
            .zip(&basis)
            .for_each(|(sum, term)| *sum += leading * term);
        differences = differences
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .collect();
        let lower = basis.iter().map(|term| -term * (start + order)).chain([0]);
        basis = lower
            .zip([0].iter().chain(&basis))
            .map(|(a, b)| a + b)
            .collect();
        scale /= order + 1;
    }
    if total[degree] == 0 || differences.iter().any(|&difference| difference != 0) {
        return None;
    }
    let shared = total.iter().fold(divisor, |shared, term| {
        gcd(shared as u64, term.rem_euclid(shared) as u64).into()
    });
    Some((
        total.iter().map(|term| term / shared).collect(),
        divisor / shared,
    ))
}

/// What is subtracted comes last, so that no partial sum is below the result.
fn sum(x: &Expr, coefficients: &[i128]) -> Expr {
    let monomial = |degree: usize, factor: i128| {
        let power = std::iter::repeat_n(x.clone(), degree).reduce(|power, x| power * x);
        power.map_or(factor.into(), |power| power * factor)
    };
    let terms = || coefficients.iter().copied().enumerate().rev();
    let added = terms().filter(|&(_, factor)| factor > 0);
    let added = added.fold(Expr::Const(0), |sum, (degree, factor)| {
        sum + monomial(degree, factor)
    });
    let subtracted = terms().filter(|&(_, factor)| factor < 0);
    subtracted.fold(added, |sum, (degree, factor)| {
        sum - monomial(degree, -factor)
    })
}
