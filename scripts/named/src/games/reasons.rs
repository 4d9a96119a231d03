//! Bouton's argument, which many games come down to.

use snippets::games::nim;
use snippets::{Grundy, Play};

use super::notation::text::{MOST_DRAWN, joined};

/// The most values that a reason lists.
pub(super) const MOST_LISTED: usize = 12;

/// Why a sum of parts with these Grundy values is won or lost, if they are all known.
pub fn values_reason(
    values: impl IntoIterator<Item = Option<Grundy>>,
    play: Play,
) -> Option<String> {
    let values = values.into_iter().map(|value| Some(value?.0));
    let values = values.collect::<Option<Vec<_>>>()?;
    let sum = match values.len() {
        1 => "the Grundy value".to_owned(),
        ..=MOST_LISTED => format!("the XOR of the Grundy values ({})", joined(&values, ", ")),
        _ => "the XOR of the Grundy values".to_owned(),
    };
    Some(sum_reason(&sum, "heap's Grundy value", &values, play))
}

/// Bouton's argument on `values`. Their XOR is called `sum`, and each of them a `noun`.
pub(super) fn sum_reason(sum: &str, noun: &str, values: &[u64], play: Play) -> String {
    let Grundy(value) = nim::grundy(values);
    let large = values.iter().filter(|&&value| value > 1).count();
    let ones = values.iter().filter(|&&value| value == 1).count();
    match (play, large, value) {
        (Play::Misere, 0, _) => format!(
            "no {noun} exceeds 1, so the mover loses when the 1s are odd in number, and they number {ones}"
        ),
        (Play::Misere, 1, _) => {
            format!(
                "only one {noun} exceeds 1, so the mover can leave just 1s, an odd number of them"
            )
        }
        (_, _, 0) => format!("{sum} is 0, and every move changes it"),
        _ => format!("{sum} is {value}, and the move makes it 0"),
    }
}

/// `values` in binary above their nim-sum, unless they are too many to read.
pub(super) fn binary_columns(values: &[u64]) -> Vec<String> {
    if values.len() > MOST_DRAWN {
        return Vec::new();
    }
    let Grundy(sum) = nim::grundy(values);
    let largest = values
        .iter()
        .fold(sum, |largest, &value| largest.max(value));
    let (digits, bits) = (largest.to_string().len(), format!("{largest:b}").len());
    let line = |value: &u64| format!("{value:>digits$} = {value:0bits$b}");
    let footer = ["-".repeat(digits + 3 + bits), line(&sum) + "  nim-sum"];
    values.iter().map(line).chain(footer).collect()
}
