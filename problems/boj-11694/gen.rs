use snippets::generate::{print_line, Generator};

const MOST: u64 = 2_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=100);
    let mut heaps = random.heaps(n, 1..=MOST);
    // Misere play parts from normal play only where all heaps are 1, so go there and near it.
    let high = (1 << random.scale(1..=MOST).end().ilog2()) + 1;
    let near: [(usize, &[u64]); 8] = [
        (n, &[]),
        (n - 1, &[]),
        (n, &[2]),
        (n - 1, &[2]),
        (n, &[high]),
        (n - 1, &[high]),
        (n, &[2, 2]),
        (n, &[high, high]),
    ];
    if let Some(&(count, others)) = near.get(random.in_turn(&Vec::from_iter(0..20))) {
        heaps = others.to_vec();
        heaps.resize(count, 1);
        random.shuffle(&mut heaps);
    }
    print_line([heaps.len()]);
    print_line(heaps);
}
