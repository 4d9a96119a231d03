use proconio::input;
use rustc_hash::FxHashMap;

/// The mover's chance: the opponent picks how often to believe a miss, and the mover then does best.
fn chance(mine: u32, theirs: u32, memo: &mut FxHashMap<(u32, u32), f64>) -> f64 {
    if let Some(&known) = memo.get(&(mine, theirs)) {
        return known;
    }
    let blind_guess = 1.0 / f64::from(theirs + 1);
    let after_hit = theirs
        .checked_sub(1)
        .map_or(0.0, |left| 1.0 - chance(left, mine, memo));
    let after_doubted_bluff = mine
        .checked_sub(1)
        .map(|left| 1.0 - chance(theirs, left, memo));
    let best_against = |belief: f64| {
        let honest = (1.0 - blind_guess) * after_hit + blind_guess * (1.0 - belief);
        let bluff = after_doubted_bluff.map_or(0.0, |after| belief + (1.0 - belief) * after);
        blind_guess.max(honest).max(bluff)
    };
    // The greatest of linear functions is convex, so ternary search finds its least value.
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..100 {
        let third = (high - low) / 3.0;
        if best_against(low + third) < best_against(high - third) {
            high -= third;
        } else {
            low += third;
        }
    }
    memo.insert((mine, theirs), best_against(low));
    best_against(low)
}

fn main() {
    input! { m: u32, n: u32 }
    let first = chance(m, n, &mut FxHashMap::default());
    println!("{first:.12} {:.12}", 1.0 - first);
}
