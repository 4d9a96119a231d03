use snippets::games::octal::Octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut kayles = Octal::kayles();
    let cases = random.count(1..=1000);
    print_line([cases]);
    for _ in 0..cases {
        let n = random.count(1..=300);
        let alphabet = "I".repeat(random.value(1..=60)) + "X";
        let draw = |random: &mut Generator| {
            let (mut row, standing) = (random.string(n, &alphabet), random.range(0..n));
            row.replace_range(standing..=standing, "I");
            row
        };
        let outcome = |row: &String| kayles.outcome(row.split('X').map(|run| run.len() as u64));
        println!("{n}\n{}", random.either_winner(draw, outcome));
    }
}
