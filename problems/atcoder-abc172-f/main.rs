use proconio::input;
use snippets::games::nim;

/// The fewest stones to shift from `first` to `second` so that their XOR is `target`.
fn least_shift(first: u64, second: u64, target: u64) -> Option<u64> {
    let doubled = (first + second).checked_sub(target)?;
    let shared = doubled / 2;
    if doubled % 2 == 1 || shared & target != 0 || shared > first {
        return None;
    }
    let mut kept = shared;
    for bit in (0..u64::BITS).rev().map(|place| target & (1 << place)) {
        if kept + bit <= first {
            kept += bit;
        }
    }
    (kept > 0).then_some(first - kept)
}

fn main() {
    input! { heaps: [u64] }
    let others = nim::grundy(heaps[2..].iter().copied());
    match least_shift(heaps[0], heaps[1], others.0) {
        Some(shift) => println!("{shift}"),
        None => println!("-1"),
    }
}
