//! The reader and the writer against the standard library's parsing and formatting.

mod reader;
mod stack;
mod writer;

use snippets::math::random::Rng;

/// Numbers of every length and both signs, with those around each power of ten and of two.
fn numbers() -> Vec<i128> {
    let mut rng = Rng::new(1);
    let random = (0..10_000).map(|index| i128::from(rng.next_u64() >> (index % 64)));
    let powers = (0..30).flat_map(|exponent| [10i128.pow(exponent), 1 << (exponent * 4), 1 << 63]);
    let edges = powers.flat_map(|power| power - 1..=power + 1);
    edges.chain(random).flat_map(|size| [size, -size]).collect()
}
