use proconio::input;
use snippets::math::Mod1000000007 as Mod;

fn main() {
    input! { n: usize, d: usize, mut heaps: [u32; n] }
    heaps.sort_unstable();
    let rows = 2 << heaps[n - 1].ilog2();
    // Row `x` counts the subsets with nim-sum `x`, by their size modulo `d`.
    let mut ways = vec![Mod::new(0); rows * d];
    ways[0] = Mod::new(1);
    for &heap in &heaps {
        let top_bit = 1 << heap.ilog2();
        let (without_bit, with_bit) = ways.split_at_mut(top_bit * d);
        for (sum, low) in without_bit.chunks_exact_mut(d).enumerate() {
            let high = &mut with_bit[(sum ^ heap as usize ^ top_bit) * d..][..d];
            let mut one_fewer = (low[d - 1], high[d - 1]);
            for (low, high) in low.iter_mut().zip(high) {
                let before = (*low, *high);
                *low += one_fewer.1;
                *high += one_fewer.0;
                one_fewer = before;
            }
        }
    }
    let nim_sum = heaps.iter().fold(0, |sum, heap| sum ^ heap) as usize;
    println!("{}", ways[nim_sum * d] - Mod::new(u8::from(n % d == 0)));
}
