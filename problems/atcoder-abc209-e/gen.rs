use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=200_000);
    let every_letter = String::from_iter(('a'..='z').chain('A'..='Z'));
    let letters = random.pick(&["aA", "azAZ", &every_letter, &every_letter]);
    // About as many endings as words give a mix of wins, losses and draws.
    let spread = random.pick(&[n.min(3), n.div_ceil(2), n]);
    let endings = Vec::from_iter((0..=spread).map(|_| random.string(3, letters)));
    let is_chain = random.chance(0.25);
    print_line([n]);
    print_lines((0..n).map(|_| {
        let length = random.range(3..=8);
        if length < 6 && random.chance(0.2) {
            return random.string(length, letters);
        }
        let from = random.range(0..spread);
        let to = if is_chain {
            from + 1
        } else {
            random.range(0..=spread)
        };
        let middle = random.string(length % 3, letters);
        format!("{}{middle}{}", endings[from], endings[to])
    }));
}
