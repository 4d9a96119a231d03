use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    // There are so few inputs that each can have its turn: at full size, the last twenty.
    let all = Vec::from_iter(random.scale(1..=31).rev().take(20));
    print_line([random.in_turn(&all)]);
}
