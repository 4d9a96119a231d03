use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000;

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=100_000);
    let n = (n - random.in_turn(&[0, 1])).max(1);
    let mut heaps = random.values(n, 1..=MOST);
    // Only heaps that nearly form pairs have winning moves of every size.
    if let Some(changes) = random.in_turn(&[None, Some(0), Some(1), Some(1), Some(2)]) {
        random.pair_up(&mut heaps);
        let sizes = random.scale(1..=MOST);
        for heap in heaps.iter_mut().take(changes) {
            *heap = random.nudge(*heap, sizes.clone());
        }
    }
    print_line([n]);
    print_line(heaps);
}
