use snippets::generate::{print_line, Generator};
use snippets::{games::subtraction::Subtraction, Play};

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..random.count(1..=10) {
        let most = random.count(1..=1_000_000);
        let widest = random.pick(&[12, 100, 2 * most as u64 + 10]);
        let others = random.value(0..=9);
        let mut amounts = random.distinct(others, 2..=widest);
        amounts.insert(random.range(0..=others), 1);
        let outcomes = Subtraction::new(&amounts).outcomes(most, Play::Normal);
        let near_the_top = most.saturating_sub(100).max(1)..=most;
        let stones = random.either_winner(
            |random| random.range(near_the_top.clone()),
            |&n| outcomes[n],
        );
        let stones = random.in_turn(&[most, stones, stones, stones, stones]);
        print_line([stones as u64, amounts.len() as u64].iter().chain(&amounts));
    }
}
