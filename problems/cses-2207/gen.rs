use snippets::games::grundy::GrundysGame;
use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = GrundysGame::new();
    let cases = random.count(1..=100_000);
    // Lost heaps are few and small, so pick them on purpose.
    let top = *random.scale(1..=1_000_000).end();
    let small = 1..=top.min(2000);
    let lost: Vec<u64> = small
        .clone()
        .filter(|&n| game.outcome([n]).is_loss())
        .collect();
    print_line([cases]);
    print_lines((0..cases).map(|_| match random.range(0..3) {
        0 => random.pick(&lost),
        1 => random.range(small.clone()),
        _ => random.edgy(1..=top),
    }));
}
