use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=200_000);
    let every_letter = String::from_iter(('a'..='z').chain('A'..='Z'));
    let letters = random.in_turn(&["aA", "azAZ", &every_letter, &every_letter]);
    // About as many endings as words give a mix of wins, losses and draws.
    let spread = random.in_turn(&[n.min(3), n.div_ceil(2), n]);
    let is_chain = random.in_turn(&[true, false, false, false]);
    let mut endings = Vec::from_iter((0..=spread).map(|_| random.string(3, letters)));
    if is_chain {
        // One game as long as can be, in which no ending comes twice.
        let letter = |number: usize| char::from(every_letter.as_bytes()[number % 52]);
        let ending =
            |number| String::from_iter([number, number / 52, number / 52 / 52].map(letter));
        let numbers = random.distinct((n + 1).min(52 * 52 * 52), 0..=52 * 52 * 52 - 1);
        endings = numbers.into_iter().map(ending).collect();
    }
    let mut words = Vec::from_iter((0..n).map(|index| {
        let length = random.range(3..=8);
        let (from, to) = if is_chain {
            let link = index % (endings.len() - 1);
            (link, link + 1)
        } else if length < 6 && random.chance(0.2) {
            return random.string(length, letters);
        } else {
            (random.range(0..spread), random.range(0..=spread))
        };
        let middle = random.string(length % 3, letters);
        format!("{}{middle}{}", endings[from], endings[to])
    }));
    random.shuffle(&mut words);
    print_line([n]);
    print_lines(words);
}
