use proconio::input;

fn main() {
    input! { heaps: [usize] }
    let largest = *heaps.iter().max().unwrap();
    let mut up_to = vec![0u64; largest + 1];
    heaps.iter().for_each(|&heap| up_to[heap] += 1);
    (1..=largest).for_each(|size| up_to[size] += up_to[size - 1]);

    let winning_heaps = |take: usize| {
        let count = |quotient: usize| {
            up_to[(quotient * take + take - 1).min(largest)] - up_to[quotient * take - 1]
        };
        let mut odd = (1..=largest / take).filter(|&quotient| count(quotient) % 2 == 1);
        match [odd.next(), odd.next(), odd.next()] {
            [Some(1), None, _] => count(1),
            [Some(low), Some(high), None] if high == low + 1 => count(high),
            _ => 0,
        }
    };
    println!("{}", (1..=largest).map(winning_heaps).sum::<u64>());
}
