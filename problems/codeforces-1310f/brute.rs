use proconio::input;

/// For numbers of `bits` bits. A Fermat power F has F ⊗ F = F + F/2, and shifts what is below it.
fn product(a: u64, b: u64, bits: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = bits / 2;
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> half, x % (1 << half)));
    let high = product(a1, b1, half);
    let middle = high ^ product(a1, b0, half) ^ product(a0, b1, half);
    (middle << half) ^ product(high, 1 << (half - 1), half) ^ product(a0, b0, half)
}

fn main() {
    input! { pairs: [(u64, u64)] }
    for (base, wanted) in pairs {
        let next = |&power: &u64| Some(product(power, base, 64)).filter(|&next| next != 1);
        match std::iter::successors(Some(1), next).position(|power| power == wanted) {
            Some(exponent) => println!("{exponent}"),
            None => println!("-1"),
        }
    }
}
