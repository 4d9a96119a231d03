use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, caps: [usize; n], bounds: [usize; n] }
        let mut ways = [0u64; 64];
        ways[0] = 1;
        for (cap, largest) in caps.into_iter().zip(bounds) {
            let (mut values, mut next) = (vec![0], [0; 64]);
            for heap in 1..=largest {
                let takes = (1..=cap.min(heap)).filter(|take| take & heap == *take);
                let options = takes.fold(0u64, |set, take| set | 1 << values[heap - take]);
                values.push(options.trailing_ones() as usize);
                for (sum, count) in ways.iter().enumerate() {
                    next[sum ^ values[heap]] += count;
                }
            }
            ways = next.map(|count| count % 1_000_000_007);
        }
        println!("{}", ways[0]);
    }
}
