use proconio::{input, marker::Usize1};

const PRIME: i64 = 998_244_353;

fn inverse(n: i64) -> i64 {
    if n == 1 {
        1
    } else {
        (PRIME - PRIME / n) * inverse(PRIME % n) % PRIME
    }
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    // Each sweep settles the vertices that are one more step from the ends.
    let mut values = vec![0; n];
    for vertex in (0..n).cycle().take(n * n) {
        let is_reached = |value| {
            edges
                .iter()
                .any(|&(from, to)| from == vertex && values[to] == value)
        };
        values[vertex] = (0..=n).find(|&value| !is_reached(value)).unwrap();
    }
    // For each nim-sum s: (n + 1) · win(s) - the sum of win(s ^ value) = 1 if s is not 0, else 0.
    let sums = (values.iter().max().unwrap() + 1).next_power_of_two();
    let mut rows = vec![vec![0; sums + 1]; sums];
    for (sum, row) in rows.iter_mut().enumerate() {
        (row[sum], row[sums]) = (n as i64 + 1, i64::from(sum != 0));
        values.iter().for_each(|value| row[sum ^ value] -= 1);
    }
    for column in (0..sums).rev() {
        let chosen = rows.iter().position(|row| row[column] != 0).unwrap();
        let pivot = rows.swap_remove(chosen);
        let scale = inverse(pivot[column].rem_euclid(PRIME));
        if column == 0 {
            println!("{}", pivot[sums] * scale % PRIME);
        }
        for row in &mut rows {
            let factor = row[column] * scale % PRIME;
            for (entry, above) in row.iter_mut().zip(&pivot) {
                *entry = (*entry - factor * above).rem_euclid(PRIME);
            }
        }
    }
}
