use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let top = *random.scale(2..=50_000).end();
    let least = random.in_turn(&[2, 2, 2, top - top / 100]);
    for _ in 0..random.count(1..=80) {
        print_line([random.value(1..=1_000_000_000), random.edgy(least..=top)]);
    }
}
