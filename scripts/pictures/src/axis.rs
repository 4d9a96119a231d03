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
    /// The whole numbers count units of 10^-decimals.
    decimals: i32,
    /// -1 if the numbers fall along the axis, and else 1.
    sign: i128,
}

impl Axis {
    /// The least axis that holds `numbers`.
    pub(super) fn over(label: impl Into<String>, numbers: impl IntoIterator<Item = i128>) -> Self {
        let mut numbers = numbers.into_iter();
        let first = numbers.next().unwrap_or(0);
        let (low, high) = numbers.fold((first, first), |(low, high), x| (low.min(x), high.max(x)));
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
            decimals: 0,
            sign: 1,
        }
    }

    /// An axis for fractions from `first` to `last`, which differ. It falls if `first` is the larger.
    pub(super) fn fractional(label: impl Into<String>, first: f64, last: f64) -> Self {
        /// Fewer units than this would leave wide margins.
        const FEWEST_UNITS: f64 = 100.0;
        let decimals = (FEWEST_UNITS / (last - first).abs()).log10().ceil() as i32;
        let mut axis = Self {
            decimals: decimals.max(0),
            sign: if first < last { 1 } else { -1 },
            ..Self::over(label, [])
        };
        axis.low = axis.place_fraction(first).floor() as i128;
        axis.high = axis.place_fraction(last).ceil() as i128;
        axis
    }

    /// The coordinate of `number` on a [`fractional`](Self::fractional) axis.
    pub(super) fn place_fraction(&self, number: f64) -> f64 {
        number * 10f64.powi(self.decimals) * self.sign as f64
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
        let number = number * self.sign;
        let fraction = number as f64 / 10f64.powi(self.decimals);
        match (number, step.ilog10()) {
            (1.. | ..0, _) if self.decimals > 5 => format!("{fraction:.1e}"),
            _ if self.decimals > 0 => fraction.to_string(),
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
