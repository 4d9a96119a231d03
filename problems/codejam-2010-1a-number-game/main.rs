use proconio::input;
use snippets::games::wythoff;

fn main() {
    input! { cases: usize, ranges: [(u64, u64, u64, u64); cases] }
    let last = ranges.iter().map(|&(_, a2, _, _)| a2).max().unwrap();
    // Wythoff's lost pair with difference `a` starts with `a` times the golden ratio, rounded down.
    let times_phi = Vec::from_iter((0..=last).map(|a| wythoff::losing_pair(a).unwrap().0));
    for (case, (a1, a2, b1, b2)) in (1..).zip(ranges) {
        let lost_with = |a: u64| {
            let end = times_phi[a as usize] + 1;
            end.min(b2 + 1).saturating_sub(b1.max(end - a))
        };
        let lost: u64 = (a1..=a2).map(lost_with).sum();
        println!("Case #{case}: {}", (a2 - a1 + 1) * (b2 - b1 + 1) - lost);
    }
}
