use std::collections::HashMap;

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// Solves equations whose rows end with their right sides, if they have just one solution.
fn solve(mut rows: Vec<Vec<f64>>) -> Option<Vec<f64>> {
    for i in 0..rows.len() {
        let largest =
            (i..rows.len()).max_by(|&a, &b| rows[a][i].abs().total_cmp(&rows[b][i].abs()))?;
        rows.swap(i, largest);
        if rows[i][i].abs() < 1e-12 {
            return None;
        }
        let pivot = rows[i].iter().map(|entry| entry / rows[i][i]).collect_vec();
        for row in &mut rows {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(entry, by)| entry - row[i] * by)
                .collect();
        }
        rows[i] = pivot;
    }
    Some(rows.iter().map(|row| row[rows.len()]).collect())
}

/// Some best mix of k rows does equally well against k columns, so try all such sets.
fn value(payoffs: &[Vec<f64>]) -> f64 {
    let (mut best, width) = (0.0, payoffs[0].len());
    for rows in payoffs.iter().powerset().skip(1) {
        for columns in (0..width).combinations(rows.len()) {
            let equation = |&column: &usize| {
                rows.iter()
                    .map(|row| row[column] + 1.0)
                    .chain([1.0])
                    .collect()
            };
            let Some(weights) = solve(columns.iter().map(equation).collect()) else {
                continue;
            };
            let total: f64 = weights.iter().map(|weight| weight.abs()).sum();
            let against = |column: usize| {
                let gains = rows
                    .iter()
                    .zip(&weights)
                    .map(|(row, weight)| row[column] * weight.abs());
                gains.sum::<f64>() / total
            };
            best = (0..width).map(against).fold(f64::MAX, f64::min).max(best);
        }
    }
    best
}

/// The runner's vertex, the chaser's, and the turns that are left.
type Position = (usize, usize, usize);

fn time(edges: &[(usize, usize)], position: Position, known: &mut HashMap<Position, f64>) -> f64 {
    let (runner, chaser, turns) = position;
    if runner == chaser || turns == 0 {
        return f64::from(runner != chaser);
    }
    if let Some(&time) = known.get(&position) {
        return time;
    }
    let choices = |from| {
        edges
            .iter()
            .filter(move |edge| edge.0 == from)
            .map(|edge| edge.1)
            .chain([from])
    };
    let row = |x| {
        choices(chaser)
            .map(|y| time(edges, (x, y, turns - 1), known))
            .collect()
    };
    let result = 1.0 + value(&choices(runner).map(row).collect_vec());
    known.insert(position, result);
    result
}

fn main() {
    input! { _n: usize, m: usize, start: (Usize1, Usize1, usize), edges: [(Usize1, Usize1); m] }
    println!("{:.3}", time(&edges, start, &mut HashMap::new()));
}
