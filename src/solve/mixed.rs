//! Games in which both players choose at once, so that each must choose at random.

/// What a zero-sum game of two choices each is worth to the player who picks the row. O(1).
///
/// That player gets `payoffs[row][column]`, and the opponent picks the column unseen. Unless one
/// fixed choice is best, each mixes so that the other's two choices do equally well (von Neumann).
///
/// ```
/// use snippets::solve::mixed_value;
/// assert_eq!(mixed_value([[1.0, 0.0], [0.0, 1.0]]), 0.5); // matching pennies
/// assert_eq!(mixed_value([[3.0, 2.0], [1.0, 0.0]]), 2.0); // the first row is always better
/// ```
pub fn mixed_value(payoffs: [[f64; 2]; 2]) -> f64 {
    let [[a, b], [c, d]] = payoffs;
    let (assured, conceded) = (a.min(b).max(c.min(d)), a.max(c).min(b.max(d)));
    if assured >= conceded {
        return assured;
    }
    // Huge payoffs are scaled down, so that their differences stay finite.
    let is_huge = [a, b, c, d].iter().any(|payoff| payoff.abs() > 1e300);
    let scale = if is_huge { 4.0 } else { 1.0 };
    let [a, b, c, d] = [a, b, c, d].map(|payoff| payoff / scale);
    // With no saddle point the two differences have one sign, so nothing cancels.
    let first_row_chance = (c - d) / ((c - d) + (b - a));
    scale * (c + first_row_chance * (a - c))
}
