use proconio::input;
use rustc_hash::FxHashMap;

type Strength = (u32, u32);

/// How many more soldiers the mover gets, when `best` holds the maxima picked so far.
fn lead(best: Strength, soldiers: &[Strength], memo: &mut FxHashMap<Strength, i32>) -> i32 {
    if let Some(&known) = memo.get(&best) {
        return known;
    }
    let allowed = soldiers
        .iter()
        .filter(|&&(attack, defence)| attack > best.0 || defence > best.1);
    let after = allowed.map(|&(attack, defence)| (attack.max(best.0), defence.max(best.1)));
    let most = after
        .map(|next| 1 - lead(next, soldiers, memo))
        .max()
        .unwrap_or(0);
    memo.insert(best, most);
    most
}

fn main() {
    input! { cases: [[(u32, u32)]] }
    for (case, soldiers) in (1..).zip(cases) {
        let is_ahead = lead((0, 0), &soldiers, &mut FxHashMap::default()) > 0;
        println!("Case #{case}: {}", if is_ahead { "YES" } else { "NO" });
    }
}
