use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let n = random.count(1..=200);
        // Large numbers cost the brute force nothing, so small inputs get them too.
        let most = random.pick(&[7, MOST]);
        // Built from the end, so that player 0 can undo each of player 1's numbers.
        let mut rounds: Vec<(u64, char)> = Vec::new();
        for _ in 0..n {
            let later = rounds.iter().filter(|_| random.chance(0.5));
            rounds.push(match later.fold(0, |sum, round| sum ^ round.0) {
                sum @ 1..=MOST if random.chance(0.6) => (sum, '1'),
                _ => (random.edgy(1..=most), '0'),
            });
        }
        if random.chance(0.6) {
            let (number, player) = &mut rounds[random.range(0..n.min(70))];
            *number = (*number ^ 1 << random.range(0..=most.ilog2())).clamp(1, MOST);
            *player = '1';
        }
        let (numbers, players): (Vec<u64>, String) = rounds.into_iter().rev().unzip();
        print_line([n]);
        print_line(numbers);
        print_line([players]);
    }
}
