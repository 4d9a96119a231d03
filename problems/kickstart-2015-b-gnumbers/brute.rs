use proconio::input;

fn least_factor(n: u64) -> u64 {
    (2..=n)
        .take_while(|d| d * d <= n)
        .find(|d| n % d == 0)
        .unwrap_or(n)
}

fn wins(n: u64) -> bool {
    let digit_sum: u64 = (0..16).map(|place| n / 10u64.pow(place) % 10).sum();
    if least_factor(digit_sum) == digit_sum {
        return false;
    }
    let mut untried = n;
    while untried > 1 {
        let (prime, mut next) = (least_factor(untried), n);
        while untried % prime == 0 {
            (untried, next) = (untried / prime, next / prime);
        }
        if !wins(next) {
            return true;
        }
    }
    false
}

fn main() {
    input! { numbers: [u64] }
    for (case, n) in (1..).zip(numbers) {
        println!(
            "Case #{case}: {}",
            if wins(n) { "Laurence" } else { "Seymour" }
        );
    }
}
