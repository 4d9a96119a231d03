use proconio::{fastout, input};
use snippets::math::gcd;

/// Whether the player to move wins, where the greatest common divisor of the numbers divides `heap`.
fn wins(mine: u64, theirs: u64, heap: u64) -> bool {
    if mine <= theirs {
        return heap >= mine || !wins(theirs, mine, heap + mine);
    }
    let left = heap % mine;
    heap >= mine && left < theirs && left % (mine - theirs) == 0
}

#[fastout]
fn main() {
    input! { cases: [(u64, u64, u64)] }
    for (p, q, n) in cases {
        let result = if n % gcd(p, q) != 0 {
            'R'
        } else if wins(p, q, n) {
            'E'
        } else {
            'P'
        };
        println!("{result}");
    }
}
