use snippets::generate::{print_line, print_lines, Generator};
use snippets::Grundy;

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=300_000);
    // A piece on the border is a Nim heap. Each is then moved to another cell of the same value.
    let heaps = random.heaps_by(n, 0..=2999, Grundy);
    print_line([n]);
    print_lines(heaps.into_iter().map(|heap| {
        let x = random.value(0..=2999);
        let y = 3 * ((heap / 3) ^ (x / 3)) + (heap + 2 * x) % 3;
        if y < 3000 {
            format!("{x} {y}")
        } else {
            format!("{heap} 0")
        }
    }));
}
