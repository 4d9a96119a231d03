use itertools::Itertools;
use snippets::generate::{print_line, Generator};
use snippets::{games::subtraction::Subtraction, Play};

fn main() {
    let mut random = Generator::from_args();
    let most = random.count(1..=100_000);
    let n = random.extreme(random.scale(1..=100)).min(most);
    let largest = random.extreme(n..=most);
    let amounts = random
        .distinct(n, 1..=largest)
        .into_iter()
        .sorted()
        .collect_vec();
    let outcomes =
        Subtraction::new(amounts.iter().map(|&take| take as u64)).outcomes(most, Play::Normal);
    let stones = random.either_winner(|random| random.edgy(largest..=most), |&k| outcomes[k]);
    print_line([n, random.in_turn(&[most, stones, stones, stones, stones])]);
    print_line(amounts);
}
