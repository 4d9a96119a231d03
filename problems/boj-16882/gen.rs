use snippets::generate::{print_line, Generator};

const MOST: u64 = 10u64.pow(18);

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=100_000);
    let mut cards = random.values(n, 1..=MOST);
    let numbers = random.scale(1..=MOST);
    let style = random.in_turn(&[
        "pairs", "pairs", "pairs", "near", "near", "cancel", "odd", "any",
    ]);
    if style != "any" {
        random.pair_up(&mut cards);
    }
    match style {
        "near" => cards[0] = random.nudge(cards[0], numbers),
        "odd" if n > 1 => cards.truncate(n - 1),
        // Four different numbers whose XOR is 0 take the place of two pairs.
        "cancel" if n >= 4 && numbers.contains(&7) => {
            cards.sort_unstable();
            cards[..4].copy_from_slice(&[4, 5, 6, 7]);
            random.shuffle(&mut cards);
        }
        _ => {}
    }
    print_line([cards.len()]);
    print_line(cards);
}
