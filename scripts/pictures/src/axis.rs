//! A range of whole numbers, and round numbers to mark on it.

use data::DRAW;

/// Past this, neighbouring numbers are too long for a tick, and in the end too close for `f64`.
const FAR: i128 = 100_000;

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub label: String,
    /// The first and the last number, less the origin.
    pub low: i128,
    pub high: i128,
    /// 0, unless the range is narrow and far away.
    origin: i128,
    /// Whether 0 and 1 stand for a loss and a win.
    is_outcomes: bool,
}

impl Axis {
    /// The least axis that holds `numbers`.
    pub(super) fn over(label: impl Into<String>, numbers: impl IntoIterator<Item = i128>) -> Self {
        let widen = |(low, high): (i128, i128), (x, _)| (low.min(x), high.max(x));
        let ranges = numbers.into_iter().map(|x| (x, x));
        let (low, high) = ranges.reduce(widen).unwrap_or((0, 0));
        let is_far = low.abs() > FAR && high - low < low.abs() / 10;
        let (origin, label) = (if is_far { low } else { 0 }, label.into());
        Self {
            label: match origin {
                0 => label,
                1.. => format!("{label} - {origin}"),
                _ => format!("{label} + {}", -origin),
            },
            low: low - origin,
            high: high - origin,
            origin,
            is_outcomes: false,
        }
    }

    pub(super) fn outcomes(has_draws: bool) -> Self {
        Self {
            is_outcomes: true,
            ..Self::over("outcome", [0, if has_draws { DRAW } else { 1 }])
        }
    }

    /// The coordinate of `number`.
    pub(super) fn place(&self, number: impl Into<i128>) -> f64 {
        (number.into() - self.origin) as f64
    }

    /// How many whole numbers it holds.
    pub(super) fn count(&self) -> f64 {
        (self.high - self.low + 1) as f64
    }

    /// From 1 to `most` round coordinates, with their labels. `most` is at least 3.
    pub(super) fn ticks(&self, most: usize) -> Vec<(f64, String)> {
        let steps = (0..).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10i128.pow(zeros)));
        let multiples = |step: i128| -(-self.low).div_euclid(step)..=self.high.div_euclid(step);
        let fits = |&step: &i128| multiples(step).nth(most).is_none();
        let step = steps.into_iter().find(fits).expect("the steps have no end");
        let tick = |times: i128| ((times * step) as f64, self.name(times * step, step));
        multiples(step).map(tick).collect()
    }

    fn name(&self, number: i128, step: i128) -> String {
        match (number, step.ilog10()) {
            (0, _) if self.is_outcomes => "loss".to_owned(),
            (DRAW, _) if self.is_outcomes => "draw".to_owned(),
            _ if self.is_outcomes => "win".to_owned(),
            (-9999..10_000, _) | (_, ..3) => number.to_string(),
            (_, ..6) if number % 1_000_000 != 0 => format!("{}k", number / 1000),
            (_, ..9) => format!("{}M", number / 1_000_000),
            (_, zeros) => format!("{}e{zeros}", number / 10i128.pow(zeros)),
        }
    }
}
