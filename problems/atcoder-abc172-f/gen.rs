use snippets::generate::{print_line, Generator};
use snippets::Grundy;

const MOST: u64 = 10u64.pow(12);

fn main() {
    let mut random = Generator::from_args();
    let (n, top) = (random.count(2..=300), *random.scale(1..=MOST).end());
    let style = random.in_turn(&["shifted", "shifted", "shifted", "near", "emptied"]);
    // Start from heaps that lose, and undo a shift. To undo one of the whole heap, start from 0.
    let emptied = usize::from(style == "emptied");
    let lost = random.losing_heaps(n - emptied, 1..=MOST, Grundy);
    let mut heaps = vec![0; emptied];
    heaps.extend(lost.unwrap_or_else(|| random.values(n - emptied, 1..=MOST)));
    let room = (heaps[1] - 1).min(top - heaps[0]);
    let shift = match style {
        // With less than the lowest bit of the second heap, no smaller shift works.
        "emptied" => random.range(0..1 << heaps[1].trailing_zeros()),
        _ => random.extreme(0..=room),
    };
    (heaps[0], heaps[1]) = ((heaps[0] + shift).max(1), heaps[1] - shift);
    if style == "near" {
        let index = random.range(0..n);
        heaps[index] = random.nudge(heaps[index], 1..=top);
    }
    print_line([n]);
    print_line(heaps);
}
