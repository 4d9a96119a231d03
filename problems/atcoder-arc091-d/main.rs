use proconio::input;
use snippets::Grundy;

fn grundy(mut heap: u64, k: u64) -> Grundy {
    while heap % k != 0 {
        let step = heap / k + 1;
        heap -= (heap % k).div_ceil(step) * step;
    }
    Grundy(heap / k)
}

fn main() {
    input! { n: usize, heaps: [(u64, u64); n] }
    let total: Grundy = heaps.iter().map(|&(heap, k)| grundy(heap, k)).sum();
    println!("{}", total.outcome().pick("Takahashi", "Aoki"));
}
