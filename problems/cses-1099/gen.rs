use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let lengths = random.lengths(1..=200_000);
    print_line([lengths.len()]);
    for n in lengths {
        print_line([n]);
        let mut stairs = random.staircase(n - 1, 0..=1_000_000_000);
        stairs.insert(0, random.value(0..=1_000_000_000));
        print_line(stairs);
    }
}
