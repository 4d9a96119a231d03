use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=7000);
    print_line([n]);
    for _ in 0..2 {
        // With many steps nearly every cell wins at once. Losses and loops need few.
        let few = random.range(1..n.min(4));
        let any = random.range(1..n);
        let count = random.in_turn(&[few, few, any, n - 1, n - 1]);
        print_line([vec![count], random.distinct(count, 1..=n - 1)].concat());
    }
}
