use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10);
    print_line([cases]);
    for _ in 0..cases {
        let n: usize = random.count(1..=4000);
        let [attacks, defences] = [(); 2].map(|()| random.values(n, 1..=10_000));
        let mut soldiers: Vec<(u32, u32)> = attacks.into_iter().zip(defences).collect();
        if random.chance(0.75) {
            // Mirror images with unequal values are removed together, to the very last.
            for pair in soldiers.chunks_exact_mut(2) {
                let high = pair[0].0.max(2);
                let low = if random.chance(0.5) {
                    high - 1
                } else {
                    random.range(1..high)
                };
                pair.copy_from_slice(&[(high, low), (low, high)]);
            }
            // One soldier with equal values then wins, however weak he is.
            if random.chance(0.4) {
                let value = random.magnitude(1..=10_000) as u32;
                soldiers[0] = (value, value);
            }
        }
        random.shuffle(&mut soldiers);
        print_line([n]);
        print_lines(
            soldiers
                .iter()
                .map(|(attack, defence)| format!("{attack} {defence}")),
        );
    }
}
