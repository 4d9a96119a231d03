//! Grundy values of subtraction games.

use super::rules::push_value;
use super::{Shortcuts, TableError};
use crate::math::mex;

/// Appends some values, and gives the steps spent.
pub fn extend<I: Iterator<Item = u64>>(
    values: &mut Vec<u16>,
    amounts_up_to: impl Fn(u64) -> I,
    _: Shortcuts,
) -> Result<u64, TableError> {
    let end = values.len() + 1024;
    let amounts: Vec<usize> = amounts_up_to(end as u64)
        .map(|take| take as usize)
        .collect();
    for heap in values.len()..end {
        let amounts = amounts.iter().take_while(|&&take| take <= heap);
        let value = mex(amounts.map(|take| u64::from(values[heap - take])));
        push_value(values, value)?;
    }
    Ok(1024 * (amounts.len() as u64 + 1))
}
