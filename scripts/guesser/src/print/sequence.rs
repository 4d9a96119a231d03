//! A sequence as a Rust function.

use super::syntax::{joined, term};
use crate::expr::Law;

/// A function called `name` that gives the number of terms up to `n`, and whether `n` is one.
pub(super) fn locator(name: &str, law: &Law) -> String {
    let term = term(law, |lag| format!("terms[i - {lag}]"));
    let body = match law {
        Law::Recurrence { first, .. } => format!(
            "let mut terms: Vec<i128> = vec![{}];
    while terms[terms.len() - 1] < n {{
        let i = terms.len();
        terms.push({term});
    }}
    (terms.partition_point(|&term| term <= n) as u64, terms.contains(&n))",
            joined(first, ", ")
        ),
        Law::Polynomial { .. } => format!(
            "let term = |i: i128| {term};
    let mut count = 0;
    for bit in (0..{bits}).rev() {{
        count += i128::from(term(count + (1 << bit) - 1) <= n) << bit;
    }}
    (count as u64, count > 0 && term(count - 1) == n)",
            bits = index_bits(law)
        ),
    };
    format!(
        "/// How many terms are at most `n`, and whether it is one.
fn {name}(n: u64) -> (u64, bool) {{
    let n = i128::from(n);
    {body}
}}"
    )
}

/// Enough for the index of any term that fits in `u64`, and so few that none overflows `i128`.
fn index_bits(law: &Law) -> usize {
    match law {
        Law::Polynomial { coefficients, .. } if coefficients.len() > 3 => 24,
        _ => 34,
    }
}
