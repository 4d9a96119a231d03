//! Zero-sum games of any size in which both players choose at once, by the simplex method.

use std::borrow::Borrow;

/// The value of a zero-sum game of m by n choices, and a best mix of choices for each player.
///
/// One player picks a row and gets the payoff. The other picks a column, unseen, and pays it. The
/// method takes about m + n steps of O(mn). Expect an error near 10^-12 of the
/// gap between the least and the greatest payoff.
///
/// ```
/// use snippets::solve::MatrixGame;
/// let game = MatrixGame::new([[3.0, -1.0, 5.0], [-2.0, 2.0, 5.0]]);
/// let shown = format!("{:.2} {:.3?} {:.3?}", game.value, game.rows, game.columns);
/// assert_eq!(shown, "0.50 [0.500, 0.500] [0.375, 0.625, 0.000]");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MatrixGame {
    /// What the player who picks the row gets on average.
    pub value: f64,
    /// The chance of each row, in a mix that gets at least the value against every column.
    pub rows: Vec<f64>,
    /// The chance of each column, in a mix that pays at most the value against every row.
    pub columns: Vec<f64>,
}

impl MatrixGame {
    /// Solves the game with these `payoffs`, given row by row.
    ///
    /// # Panics
    ///
    /// If there is no payoff, the rows differ in length, or a payoff is infinite or NaN.
    #[track_caller]
    pub fn new(
        payoffs: impl IntoIterator<Item = impl IntoIterator<Item = impl Borrow<f64>>>,
    ) -> Self {
        let (mut least, mut greatest) = (f64::MAX, f64::MIN);
        let mut table: Vec<Vec<f64>> = Vec::new();
        for row in payoffs {
            let row: Vec<f64> = row.into_iter().map(|payoff| *payoff.borrow()).collect();
            let (index, width) = (table.len(), table.first().unwrap_or(&row).len());
            assert!(
                row.len() == width,
                "row {index} has {} payoffs, and row 0 has {width}",
                row.len()
            );
            for &payoff in &row {
                assert!(payoff.is_finite(), "row {index} has the payoff {payoff}");
                (least, greatest) = (least.min(payoff), greatest.max(payoff));
            }
            table.push(row);
        }
        assert!(least <= greatest, "a game needs a row and a column");
        // The payoffs move into 1..=2. Halving first keeps every difference finite.
        let half_gap = (greatest / 2.0 - least / 2.0).max(f64::MIN_POSITIVE);
        for payoff in table.iter_mut().flatten() {
            *payoff = 1.0 + (*payoff / 2.0 - least / 2.0) / half_gap;
        }
        let mut game = Tableau::new(table).solve();
        game.value = 2.0 * (least / 2.0 + (game.value - 1.0).clamp(0.0, 1.0) * half_gap);
        game
    }
}

/// What is nearer to 0 than this is taken for a rounding error.
const NOISE: f64 = 1e-15;

/// A step that gains at a lower rate than this risks more precision than it brings.
const LEAST_GAIN: f64 = 1e-12;

/// The program "maximise the sum of y, with payoffs · y <= 1 and y >= 0". Its solution is the
/// columns' mix divided by the value, and that of its dual is the rows'.
struct Tableau {
    /// Each row ends with its bound. The last row is the objective.
    cells: Vec<Vec<Precise>>,
    /// The variable of each row and of each column. The game's columns are numbered first.
    basic: Vec<usize>,
    free: Vec<usize>,
}

impl Tableau {
    fn new(mut table: Vec<Vec<f64>>) -> Self {
        let (height, width) = (table.len(), table[0].len());
        table.push(vec![-1.0; width]);
        let widen = |(index, row): (usize, Vec<f64>)| {
            // Uneven bounds leave no ties, on which the method could go round in circles.
            let nudge = 1e-17 * ((index * index) as f64).sin();
            let bound = Precise(if index < height { 1.0 } else { 0.0 }, nudge);
            let cells = row.into_iter().map(|cell| Precise(cell, 0.0));
            cells.chain([bound]).collect()
        };
        Self {
            cells: table.into_iter().enumerate().map(widen).collect(),
            basic: (width..width + height).collect(),
            free: (0..width).collect(),
        }
    }

    fn solve(mut self) -> MatrixGame {
        while let Some((row, column)) = self.next_pivot() {
            self.pivot(row, column);
        }
        let (height, width) = (self.basic.len(), self.free.len());
        let (mut rows, mut columns) = (vec![0.0; height], vec![0.0; width]);
        for (cells, &variable) in self.cells.iter().zip(&self.basic) {
            if variable < width && cells[width].0 > NOISE {
                columns[variable] = cells[width].0;
            }
        }
        for (cost, &variable) in self.cells[height].iter().zip(&self.free) {
            if variable >= width && cost.0 > NOISE {
                rows[variable - width] = cost.0;
            }
        }
        for mix in [&mut rows, &mut columns] {
            let total: f64 = mix.iter().sum();
            mix.iter_mut().for_each(|chance| *chance /= total);
        }
        MatrixGame {
            value: self.cells[height][width].0.recip(),
            rows,
            columns,
        }
    }

    /// The column that gains fastest, and the row that stops it first. `None` at the optimum.
    fn next_pivot(&self) -> Option<(usize, usize)> {
        let (height, width) = (self.basic.len(), self.free.len());
        let cell = |row: usize, column: usize| self.cells[row][column].0;
        let column = (0..width)
            .filter(|&column| cell(height, column) < -LEAST_GAIN)
            .min_by(|&a, &b| cell(height, a).total_cmp(&cell(height, b)))?;
        let stop = |row: usize| self.cells[row][width].over(self.cells[row][column]);
        let rows = (0..height).filter(|&row| cell(row, column) > NOISE);
        let stops = rows.map(|row| (stop(row), row));
        let (_, row) = stops.reduce(|a, b| if b < a { b } else { a })?;
        Some((row, column))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut leaving = std::mem::take(&mut self.cells[row]);
        let pivot = std::mem::replace(&mut leaving[column], Precise(1.0, 0.0));
        leaving.iter_mut().for_each(|cell| *cell = cell.over(pivot));
        for other in self.cells.iter_mut().filter(|other| !other.is_empty()) {
            let factor = std::mem::take(&mut other[column]);
            for (cell, &taken) in other.iter_mut().zip(&leaving) {
                *cell = cell.minus_product(factor, taken);
            }
        }
        self.cells[row] = leaving;
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
    }
}

/// A number of about 106 bits: the nearest `f64`, and what that leaves out.
///
/// Payoffs that are almost equal make tiny pivots, and those would use up the 53 bits of an `f64`.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Precise(f64, f64);

impl Precise {
    /// The exact sum (Knuth).
    fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let from_b = sum - a;
        Self(sum, (a - (sum - from_b)) + (b - from_b))
    }

    fn minus_product(self, a: Self, b: Self) -> Self {
        let product = a.0 * b.0;
        let left_out = a.0.mul_add(b.0, -product) + a.0 * b.1 + a.1 * b.0;
        let Self(high, low) = Self::sum(self.0, -product);
        Self::sum(high, low + self.1 - left_out)
    }

    fn over(self, divisor: Self) -> Self {
        let rough = self.0 / divisor.0;
        let rest = self.minus_product(divisor, Self(rough, 0.0));
        Self::sum(rough, rest.0 / divisor.0)
    }
}
