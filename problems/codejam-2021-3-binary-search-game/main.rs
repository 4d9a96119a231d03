use itertools::{iproduct, Itertools};
use proconio::input;
use snippets::math::Mod1000000007 as Mod;

#[derive(Clone, Copy)]
enum Cell {
    /// Its card appears nowhere else.
    Single,
    /// Its card has this index among those that appear more than once.
    Repeated(usize),
}

/// The ways for the mover to win `cells`, by the number of high single cards among them. `high` has
/// a bit for each repeated card that is high.
fn wins(cells: &[Cell], high: u32, is_alice: bool, binomials: &[Vec<u64>]) -> Vec<u64> {
    match *cells {
        [Cell::Single] => vec![u64::from(!is_alice), u64::from(is_alice)],
        [Cell::Repeated(card)] => vec![u64::from((high >> card & 1 == 1) == is_alice)],
        _ => {
            let (left, right) = cells.split_at(cells.len() / 2);
            let [left, right] = [left, right].map(|half| wins(half, high, !is_alice, binomials));
            let mut ways = binomials[left.len() + right.len() - 2].clone();
            for (i, j) in iproduct!(0..left.len(), 0..right.len()) {
                ways[i + j] -= left[i] * right[j];
            }
            ways
        }
    }
}

/// How many sets of each size let Alice force one of their cards, among the cards in the row.
fn winning_sets(row: &[usize], binomials: &[Vec<u64>]) -> Vec<u64> {
    let repeated = row.iter().duplicates().collect_vec();
    let cell = |card| {
        let index = repeated.iter().position(|&other| other == card);
        index.map_or(Cell::Single, Cell::Repeated)
    };
    let cells = row.iter().map(cell).collect_vec();
    let mut sets = vec![0; row.iter().unique().count() + 1];
    for high in 0..1u32 << repeated.len() {
        for (singles, ways) in wins(&cells, high, true, binomials).iter().enumerate() {
            sets[high.count_ones() as usize + singles] += ways;
        }
    }
    sets
}

/// The value at `x` of the polynomial of least degree that has these `values` at 0, 1, 2, ...
fn interpolate(values: &[Mod], x: i64) -> Mod {
    let points = 0..values.len() as i64;
    let term = |(point, &value): (i64, &Mod)| {
        let others = points.clone().filter(|&other| other != point);
        let factors = others.map(|other| Mod::new(x - other) / Mod::new(point - other));
        value * factors.product::<Mod>()
    };
    points.clone().zip(values).map(term).sum()
}

fn main() {
    input! { cases: usize }
    let next_row = |row: &Vec<u64>| {
        let padded = [&[0], &row[..], &[0]].concat();
        padded.windows(2).map(|pair| pair[0] + pair[1]).collect()
    };
    let binomials = itertools::iterate(vec![1], next_row).take(33).collect_vec();
    for case in 1..=cases {
        input! { cards: u64, most: i64, levels: u32, row: [usize; 1 << levels] }
        let sets = winning_sets(&row, &binomials);
        let used = sets.len() as u64 - 1;
        let mut sums = vec![Mod::new(0)];
        for bound in 0..=used as i64 {
            let above = (0..).zip(&sets).map(|(high, &count)| {
                Mod::new(count)
                    * Mod::new(most - bound).pow(high)
                    * Mod::new(bound).pow(used - high)
            });
            sums.push(sums[sums.len() - 1] + above.sum::<Mod>());
        }
        let total = interpolate(&sums, most) * Mod::new(most).pow(cards - used);
        println!("Case #{case}: {total}");
    }
}
