use proconio::{fastout, input};

/// Whether the mover wins, with `small <= large`.
fn wins(small: u64, large: u64) -> bool {
    small == large || large >= 2 * small || !wins(large - small, small)
}

#[fastout]
fn main() {
    loop {
        input! { a: u64, b: u64 }
        if (a, b) == (0, 0) {
            break;
        }
        let winner = if wins(a.min(b), a.max(b)) {
            "Stan"
        } else {
            "Ollie"
        };
        println!("{winner} wins");
    }
}
