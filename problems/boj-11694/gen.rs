use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=100);
    let mut heaps = random.heaps(n, 1..=2_000_000_000);
    // Misere play parts from normal play only where all heaps are 1, so go there and near it.
    if random.chance(0.5) {
        heaps.truncate(random.range(n.div_ceil(2)..=n));
        let kept = random.pick(&[0, 0, 0, 1, 2]);
        heaps.iter_mut().skip(kept).for_each(|heap| *heap = 1);
        random.shuffle(&mut heaps);
    }
    print_line([heaps.len()]);
    print_line(heaps);
}
