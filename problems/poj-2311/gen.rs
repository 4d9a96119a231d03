use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..random.count(1..=10_000) {
        // An even side of 4 or more is won by halving it, so lost sheets need odd sides.
        let odd = u32::from(random.chance(0.6));
        print_line([(); 2].map(|()| (random.value(2..=200) | odd).min(200)));
    }
}
