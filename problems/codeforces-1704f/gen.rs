use itertools::Itertools;
use snippets::games::octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut dawsons_kayles = octal::small("0.07");
    let total: usize = random.count(2..=500_000);
    let cases = random
        .in_turn(&[1, 2, 20, 2000, 10_000])
        .min(total.div_ceil(20));
    print_line([cases]);
    for _ in 0..cases {
        // Swaps cut an alternating row into runs, and keep the colours even.
        let n = total / cases / 2 * 2;
        let most_swaps = random.pick(&[2, 2, 2, 5, n / 50 + 1, n]);
        let draw = |random: &mut Generator| {
            let start = random.range(0..2);
            let mut cells = Vec::from_iter((start..start + n).map(|index| index % 2));
            for _ in 0..random.range(0..=most_swaps) {
                cells.swap(random.range(0..n), random.range(0..n));
            }
            cells
        };
        let mut cells = random.either_winner(draw, |cells| {
            let phases = cells
                .iter()
                .enumerate()
                .map(|(index, cell)| (index + cell) % 2);
            dawsons_kayles.outcome(phases.dedup_with_count().map(|run| run.0 as u64))
        });
        match random.range(0..8) {
            0 => cells[random.range(0..n)] ^= 1,
            1 if n > 2 => cells.truncate(n - 1),
            _ => {}
        }
        print_line([cells.len()]);
        print_line([String::from_iter(
            cells.iter().map(|&cell| ['R', 'B'][cell]),
        )]);
    }
}
