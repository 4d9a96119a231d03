use snippets::generate::{print_line, Generator};
use snippets::{solve::GrundySolver, Outcome};

fn main() {
    let mut random = Generator::from_args();
    let mut n = random.count(1..=2000);
    let any = random.magnitude(1..=n);
    let least = random
        .in_turn(&[1, 2, 3, any, any, any, any, any, any, n])
        .min(n);
    let any = random.edgy(least..=n);
    let most = random
        .in_turn(&[least, least, least, least + 1, any])
        .min(n);
    // Only where the centre cannot be taken may the second player win.
    if least == most {
        let mut solver = GrundySolver::new(|&row: &u64, moves| {
            if let Some(left) = row.checked_sub(least) {
                (0..=left / 2).for_each(|before| moves.split([before, left - before]));
            }
        });
        let wanted = random.in_turn(&[Outcome::Win, Outcome::Loss]);
        let mut rows = (least + 1..=n).rev().filter(|row| (row - least) % 2 == 1);
        n = rows.find(|&row| solver.outcome(row) == wanted).unwrap_or(n);
    }
    print_line([n, least, most, random.range(0..1_000_000)]);
}
