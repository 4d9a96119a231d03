use itertools::Itertools;
use proconio::input;
use snippets::math::{walsh_hadamard, Mod998244353 as Mod};

const MODULUS: u64 = 998_244_353;
const PRIMITIVE_ROOT: u32 = 3;

/// The polynomial of the rows that are integers, at each of the `count` roots of unity.
fn integer_rows_at_roots(width: usize, count: usize) -> Vec<Mod> {
    let root = Mod::new(PRIMITIVE_ROOT).pow((MODULUS - 1) / count as u64);
    let powers = itertools::iterate(Mod::new(1), |&power| power * root)
        .take(count)
        .collect_vec();
    // The first player has `left` cells to spare, and the second those beyond `right`.
    let pairs = (0..width).flat_map(|right| (0..right).map(move |left| (left, right)));
    let exponents = pairs.map(|(left, right)| (left + right).wrapping_sub(width - 1) % count);
    let mut values = vec![Mod::new(0); count];
    for (exponent, rows) in exponents.counts() {
        let rows = Mod::new(rows);
        for (index, value) in values.iter_mut().enumerate() {
            *value += rows * powers[index.wrapping_mul(exponent) & (count - 1)];
        }
    }
    values
}

fn main() {
    input! { height: usize, width: usize }
    let roots = ((width - 2) * height + 1).next_power_of_two();
    let integers = integer_rows_at_roots(width, roots);
    let balanced = |heaps: i64| {
        let heaps = Mod::new(heaps);
        let powers = integers
            .iter()
            .map(|&value| (value + heaps).pow(height as u64));
        powers.sum::<Mod>() / Mod::new(roots)
    };

    let mut heaps: [i64; 32] = std::array::from_fn(|gap| (width - 1).saturating_sub(gap) as i64);
    walsh_hadamard(&mut heaps);
    // The transform has few different entries.
    let entries = heaps.iter().counts().into_iter();
    let terms = entries.map(|(&entry, times)| balanced(entry) * Mod::new(times));
    let balanced_and_lost = terms.sum::<Mod>() / Mod::new(heaps.len());
    let all = Mod::new(width * (width - 1)).pow(height as u64);
    println!(
        "{}",
        (all + balanced(heaps[0])) / Mod::new(2) - balanced_and_lost
    );
}
