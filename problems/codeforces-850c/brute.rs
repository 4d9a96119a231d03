use proconio::input;
use rustc_hash::FxHashMap;

fn is_prime_power(n: u64) -> bool {
    let least = (2..=n).find(|divisor| n % divisor == 0).unwrap();
    least.pow(n.ilog(least)) == n
}

fn wins(mut numbers: Vec<u64>, memo: &mut FxHashMap<Vec<u64>, bool>) -> bool {
    numbers.sort_unstable();
    if let Some(&known) = memo.get(&numbers) {
        return known;
    }
    let won = (2..=numbers[numbers.len() - 1]).any(|power| {
        let divide = |&number: &u64| {
            if number % power == 0 {
                number / power
            } else {
                number
            }
        };
        numbers.iter().any(|number| number % power == 0)
            && is_prime_power(power)
            && !wins(numbers.iter().map(divide).collect(), memo)
    });
    memo.insert(numbers, won);
    won
}

fn main() {
    input! { numbers: [u64] }
    let won = wins(numbers, &mut FxHashMap::default());
    println!("{}", if won { "Mojtaba" } else { "Arpa" });
}
